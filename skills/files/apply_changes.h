#pragma once

#include "skills/files/change_set.h"

#include <QStringList>

namespace skills {

/// Makes the changes if every file still is what they were made from, and returns the changes that undo them.
/// Otherwise, or when a step fails, it puts back what it had done and throws Failure.
ChangeSet applyChanges(const ChangeSet& changes);

/// Completes the change sets that a killed process left half done. Returns a sentence about each.
QStringList finishInterruptedChanges();

} // namespace skills
