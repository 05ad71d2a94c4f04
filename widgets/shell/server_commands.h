#pragma once

#include "widgets/workspace/workspace.h"

class QMenu;

namespace widgets {

/// Commands to add an MCP server to the library and to remove it. Only the dialog's button ever starts a
/// server.
void addServerCommands(QMenu& menu, QWidget* window, Workspace& workspace);

} // namespace widgets
