#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Asks for a name, a description, a place, agents and a template, makes the skill, and says how to call it.
void runNewSkillDialog(QWidget* parent, Workspace& workspace, const skills::SkillLocation* near);

} // namespace widgets
