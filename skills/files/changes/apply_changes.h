#pragma once

#include "skills/files/changes/change_set.h"

namespace skills {

/// Makes the changes if each is within its boundary and every file still is what they were made from, and
/// returns the changes that undo them. Otherwise, or when a step fails, it puts back what it had done and
/// throws Failure. After Ctrl+C it does the same and throws Interrupted.
ChangeSet applyChanges(const ChangeSet& changes);

} // namespace skills
