#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// For a skill of an archive, a clone or a server, it offers that source's other skills too.
void runInstallDialog(QWidget* parent, Workspace& workspace, const skills::SkillLocation& skill);

} // namespace widgets
