#pragma once

#include "skills/files/change_set.h"

namespace skills {

/// The lines that one change adds and removes, with a few around them.
std::string hunksOf(const Change& change);

/// The writes as a patch in git's format, with a comment line for each other step.
std::string unifiedDiff(const ChangeSet& changes);

} // namespace skills
