#pragma once

#include "skills/analysis/library_report.h"

namespace skills {

/// A library as it is in a git revision or in another folder.
class EarlierLibrary {
public:
    /// Throws Failure.
    EarlierLibrary(std::string base, const LibraryReport& present);

    const std::string& base() const { return base_; }
    const FileTree& tree() const { return *tree_; }
    const LibraryReport& report() const { return report_; }

    /// The path and diff of each policy file that has since been added, changed or removed.
    std::vector<std::pair<std::string, std::string>> policyDiffs(const FileTree& present,
                                                                 const LibraryReport& report) const;
    /// Today's files under the earlier policies, so that a change cannot loosen its own review.
    LibraryReport judge(const FileTree& present, const AnalysisRequest& request) const;

private:
    std::string base_;
    std::unique_ptr<FileTree> tree_;
    LibraryReport report_;
};

} // namespace skills
