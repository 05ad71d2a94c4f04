#pragma once

#include "skills/files/change_set.h"

namespace skills {

/// The changes as a patch in git's format.
std::string unifiedDiff(const ChangeSet& changes);

} // namespace skills
