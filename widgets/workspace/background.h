#pragma once

#include <memory>

namespace widgets {

/// Lets the GUI thread go ahead of the calling one, and of those that it starts, when cores are few.
void giveWayToKeys();

/// Lets go of results on another thread. Freeing a large library's takes time that a key may be waiting for.
void releaseElsewhere(std::shared_ptr<const void> results);

} // namespace widgets
