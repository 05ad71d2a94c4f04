#pragma once

#include "widgets/workspace/workspace.h"

class QMenu;

namespace widgets {

/// Undo and redo for changes across files. Each shows its diff first.
void addHistoryCommands(QMenu& menu, QWidget* window, Workspace& workspace);

} // namespace widgets
