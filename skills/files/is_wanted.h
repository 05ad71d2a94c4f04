#pragma once

#include <functional>

namespace skills {

/// Asked now and then during long work, from the thread that does it. False ends the work.
using IsWanted = std::function<bool()>;

inline bool alwaysWanted()
{
    return true;
}

} // namespace skills
