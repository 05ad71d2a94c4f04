#pragma once

namespace widgets {

/// Lets the GUI thread go ahead of the calling one, and of those that it starts, when cores are few.
void giveWayToKeys();

} // namespace widgets
