#pragma once

#include "skills/files/changes/change_set.h"

namespace skills {

/// Applies the changes, and returns the changes that undo them. If a step is outside its boundary, a file has
/// changed since it was read, or a step fails, it rolls back and throws Failure. After Ctrl+C it rolls back
/// and throws Interrupted.
ChangeSet applyChanges(const ChangeSet& changes);

} // namespace skills
