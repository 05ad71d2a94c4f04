#pragma once

#include "skills/files/changes/change_set.h"

namespace skills {

/// The lines that one change adds and removes, with a few around them. Credentials are masked.
std::string hunksOf(const Change& change);

struct LinePair {
    std::string before;
    std::string after;
    bool differs = false;
};

/// Every line of two texts, with those that correspond next to each other.
std::vector<LinePair> alignLines(const std::string& before, const std::string& after);

/// The writes as a patch in git's format, with a comment line for each other step.
std::string unifiedDiff(const ChangeSet& changes);

} // namespace skills
