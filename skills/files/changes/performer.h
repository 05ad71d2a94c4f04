#pragma once

#include "skills/files/changes/change_set.h"

namespace skills {

/// Throws Failure unless the disk is as the step expects it.
void verifyStep(const Change& change);

/// Performs steps on the disk, and records how to undo each.
class Performer {
public:
    /// Verifies the step, then performs it. Throws Failure.
    void perform(const Change& change);
    /// The steps that undo all that were made, with each of their paths named as a target.
    ChangeSet undoing() const;

private:
    void act(const Change& change);
    void write(const Change& change);
    void setMode(const std::string& path, bool isExecutable);
    void makeFolder(std::string_view folder);
    void trash(const std::string& path);

    std::vector<Change> undo_;
};

} // namespace skills
