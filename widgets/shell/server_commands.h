#pragma once

#include "widgets/workspace/workspace.h"

class QMenu;

namespace widgets {

/// Adding an MCP server to the library, and taking it away. None is started but by the dialog's button.
void addServerCommands(QMenu& menu, QWidget* window, Workspace& workspace);

} // namespace widgets
