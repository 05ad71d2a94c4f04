#pragma once

// The Edit page's commands, one file for each kind.

#include "widgets/workspace/current_file.h"
#include "widgets/workspace/page.h"

namespace widgets {

class EditorPane;

/// Save, undo, the clipboard and formatting.
void addTextCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane);

/// Applies a finding's remedy, as a step of undo in its file or, if it moves one, of the workspace's history.
void applyFix(QWidget* parent, Workspace& workspace, const skills::Finding& finding);

} // namespace widgets
