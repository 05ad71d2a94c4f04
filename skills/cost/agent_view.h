#pragma once

#include "skills/cost/library_index.h"

namespace skills {

/// Which skills one agent has, and what it tells the model of them.
struct AgentView {
    Roster roster;
    LibraryIndex listing;

    AgentView() = default;
    AgentView(Roster had, std::span<const Skill* const> skills, const BudgetSettings& settings);

    const Agent& agent() const { return *roster.agent; }
    /// Null for a skill that is not listed.
    const IndexEntry* entryOf(std::size_t skill) const;
    /// What becomes of one skill: as a word for scripts, and as a phrase for people.
    std::string_view stateId(std::size_t skill) const;
    QString describeState(std::size_t skill) const;
};

} // namespace skills
