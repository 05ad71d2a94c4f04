#pragma once

#include "skills/analysis/skill_report.h"

namespace skills {

/// Which skills the user has asked for, in the window or on the command line.
struct LibraryChoice {
    std::vector<std::string> paths; // none stands for the working folder
    bool isInstalled = false;       // what agents find for the project that is the one path
    /// Absolute folders of archives, clones and servers. They join the library, and have no say in their
    /// review.
    std::vector<std::string> fetched;

    bool keepsProjectsOthers = false; // with `isInstalled`: also its skills that no agent finds

    /// Throws Failure for a path that does not exist, or is no skill.
    void verify(const FileTree& tree) const;
    /// Fills in where to look.
    AnalysisRequest locate(AnalysisRequest request) const;
    /// The one above the first path.
    std::shared_ptr<const Policy> policy(const FileTree& tree) const;
};

/// The agent to count for, and the vocabulary: as the user has chosen, or else as the policy says, or else
/// the first agent with its own.
Costing chooseCosting(const Policy& policy, const Agent* agent, std::optional<Tokenizer> tokenizer);

} // namespace skills
