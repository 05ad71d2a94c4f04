#pragma once

#include <git2.h>

namespace skills {

/// Initialising libgit2 takes milliseconds, so it is done only just before a use.
inline void startLibGit2()
{
    [[maybe_unused]] static const int users = git_libgit2_init();
}

} // namespace skills
