#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/proposal.h"

namespace skills {

struct InstallPlan {
    std::vector<std::size_t> skills;  // of the source's report, which must hold profiles
    std::vector<std::string> folders; // the first gets the files, and the others links to them
    bool links = false;               // to the source itself, instead
    bool replaces = false;
};

/// The remark says what the skills can do, what they replace, and which skills they use that stay behind.
/// What is replaced goes to the trash. Throws Failure.
Proposal proposeInstall(const FileTree& tree, const LibraryReport& source, const InstallPlan& plan);

} // namespace skills
