#pragma once

class QMenuBar;

namespace widgets {

/// The Help menu. Its list of shortcuts is read from the other menus.
void addHelpMenu(QMenuBar& menus);

} // namespace widgets
