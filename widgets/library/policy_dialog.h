#pragma once

#include "widgets/workspace/workspace.h"

class QWidget;

namespace widgets {

/// Edits the library's .skill-studio.yaml, or makes one in its project.
void runPolicyDialog(QWidget* parent, Workspace& workspace);

} // namespace widgets
