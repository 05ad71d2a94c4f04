#pragma once

#include "skills/analysis/library_report.h"
#include "skills/base/timeout.h"

namespace skills {

/// The files of a project that one glob of a skill's `paths` matches.
struct GlobMatches {
    static constexpr std::size_t mostListed = 100;

    std::size_t skill = 0;
    std::string glob;
    std::size_t count = 0;          // files matched or, for a glob with !, excluded
    std::vector<std::string> files; // the first of them, relative to the project

    /// "12 files", "leaves out 1 file" or "matches nothing".
    QString describe() const;
};

/// Throws Failure if `project` is no folder.
std::vector<GlobMatches> matchProject(const FileTree& tree, const LibraryReport& report,
                                      const std::string& project, const IsWanted& isWanted);

} // namespace skills
