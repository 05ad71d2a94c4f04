#pragma once

#include <git2.h>

namespace skills {

/// Starting takes milliseconds, so only code that calls libgit2 does it.
inline void startLibGit2()
{
    [[maybe_unused]] static const int users = git_libgit2_init();
}

} // namespace skills
