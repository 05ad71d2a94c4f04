#pragma once

#include "skills/analysis/skill_report.h"

namespace skills {

/// Which skills the user has asked for, in the window or on the command line.
struct LibraryChoice {
    std::vector<std::string> paths; // empty means the working folder
    bool isInstalled = false;       // the skills that agents find for the project in `paths`
    /// Absolute folders of archives, clones and servers. They join the library, but their own policies and
    /// silencing comments are ignored.
    std::vector<std::string> fetched;

    bool keepsProjectsOthers = false; // with `isInstalled`: also its skills that no agent finds

    /// Throws Failure for a path that does not exist or is not a skill.
    void verify(const FileTree& tree) const;
    /// Returns the request with the places to search filled in.
    AnalysisRequest locate(AnalysisRequest request) const;
    /// The policy that applies to the first path.
    std::shared_ptr<const Policy> policy(const FileTree& tree) const;
};

/// The agent and tokenizer to count with: the user's choice, or else the policy's, or else the first agent
/// and its own tokenizer.
Costing chooseCosting(const Policy& policy, const Agent* agent, std::optional<Tokenizer> tokenizer);

} // namespace skills
