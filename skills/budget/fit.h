#pragma once

#include "skills/budget/what_if.h"

namespace skills {

/// Ways to bring an index within its agent's budget.
struct FitProposal {
    bool fitsAlready = false;
    /// For every skill that is listed now.
    std::map<std::string, Switch> switches;
    /// False if the pinned skills are over the budget by themselves.
    bool switchesFit = true;
    /// The length in characters at which the unpinned descriptions would all fit; nothing if none would.
    std::optional<std::size_t> descriptionLength;
    std::size_t descriptionsToShorten = 0;
    QString budgetSetting;

    std::size_t count(Switch setting) const;
    /// A sentence for each way: switching, shortening and raising the budget.
    QStringList advice(const Agent& agent) const;
};

/// The project whose installed skills must be fitted instead, if this library is mostly an agent's own
/// folders: personal skills and plugins share the budget there.
std::optional<std::string> projectToFit(const FileTree& tree, const LibraryReport& report,
                                        const Roster& roster);

/// A plugin that the agent can only switch as a whole stays or goes as one. Pinned skills stay described. Of
/// the rest as many as can stay listed, and then as many as can stay described.
FitProposal proposeFit(const LibraryReport& report, const Roster& roster, const BudgetSettings& settings,
                       const std::set<std::string>& pinned);

} // namespace skills
