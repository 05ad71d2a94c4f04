#pragma once

#include "skills/analysis/library_report.h"

#include <set>

namespace skills {

using Switch = AgentSettings::Switch;

/// Changes to try without touching a file. Skills are named by their paths.
struct WhatIf {
    std::map<std::string, Switch> switches;
    std::map<std::string, std::string> descriptions;
    std::set<std::string> pinned; // those that must keep their description

    /// Keeps up with skills that these changes have moved.
    void follow(const ChangeSet& changes);
    bool changesAnything() const { return !switches.empty() || !descriptions.empty(); }
    bool operator==(const WhatIf&) const = default;
};

/// How a skill is switched now; nothing for one that no switch could put in the index.
std::optional<Switch> switchOf(const RosterEntry& entry);
/// The skills that can only be switched together with this one: all of its installed plugin, or itself alone.
std::vector<std::size_t> switchedTogether(const Roster& roster, std::size_t skill);
/// The id of the installed plugin that must be switched to switch this skill; empty if there is none.
std::string_view pluginToSwitch(const RosterEntry& entry);
std::string_view switchId(Switch setting);
std::optional<Switch> findSwitch(std::string_view id);

/// The library with the trial descriptions in place. One that cannot be set is left out, and `refusals` gets
/// the reason under its path.
LibraryReport withDescriptions(const FileTree& tree, const LibraryReport& report, const WhatIf& whatIf,
                               std::map<std::string, QString>& refusals);
/// The agent's roster with the trial switches set.
Roster withSwitches(const LibraryReport& report, const Agent& agent, const WhatIf& whatIf);

} // namespace skills
