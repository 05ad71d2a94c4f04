#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Shows what the archive will hold and lack, then asks where to save it.
void runPackDialog(QWidget* parent, Workspace& workspace, const skills::SkillLocation& skill);

} // namespace widgets
