#pragma once

#include "skills/discovery/roster.h"

namespace skills {

/// The index that an agent sends for a library.
struct LibraryIndex {
    Index index;                                     // each entry's `item` is a skill's number in the library
    std::vector<std::optional<std::size_t>> entryOf; // for each skill, its place among the entries

    std::size_t namedOnlyByChoice = 0; // whole entries that a setting keeps to their names

    /// The entries that the budget leaves with this fate.
    std::size_t count(IndexEntry::Fate fate) const;
    /// Whether nothing is cut, built-in skills included.
    bool fits() const
    {
        return count(IndexEntry::Fate::Whole) == index.entries.size() &&
               (!index.budget || index.budget->needed <= index.budget->limit);
    }
};

/// A window of 0 stands for the agent's default. The user's own budget settings apply unless overridden.
BudgetSettings completeSettings(const Roster& roster, BudgetSettings settings);

IndexItem indexItemFor(const Agent& agent, const Skill& skill, const RosterEntry& entry);
LibraryIndex buildIndex(const Roster& roster, std::span<const Skill* const> skills,
                        const BudgetSettings& settings);

/// The index of the skills in the agent's own folders, since a repository's others may never be installed
/// together.
LibraryIndex buildInstalledIndex(Roster roster, std::span<const Skill* const> skills);

/// "66 described, 337 by name only".
QString describeLoss(const LibraryIndex& index, const Agent& agent);

} // namespace skills
