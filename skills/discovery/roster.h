#pragma once

#include "skills/discovery/placement_judge.h"
#include "skills/discovery/skill.h"

namespace skills {

/// One skill's standing with one agent, before any budget.
struct RosterEntry {
    enum class State {
        Listed,
        NameOnly, // by the user's setting
        Hidden,   // by the skill's own fields
        WaitingOnPaths,
        SwitchedOff, // by the user's setting
        Shadowed,
        Misplaced,
        Unreadable,
        NotInstalled,
    };

    State state = State::Listed;
    std::string name; // as the agent calls it
    std::string alias;
    Placement placement;
    std::size_t shadowedBy = 0;
    bool heedsSettings = true; // a plugin's skills do not
    bool canBeNameOnly = false;
    bool lacksDescription = false; // and is hidden for that

    bool isLoaded() const { return state < State::SwitchedOff; }
    bool isLost() const { return state > State::SwitchedOff && state != State::NotInstalled; }
    bool holdsName() const { return state <= State::SwitchedOff && placement.plugin.isEnabled; }
    bool isListed() const { return state <= State::NameOnly; }
};

/// Whether the skill lies in a folder that is meant for other agents than the one which gave it this place.
bool liesInOthersFolder(const SkillLocation& skill, const Placement& placement);

/// A state as a word for scripts, and as a phrase for people.
std::string_view stateId(RosterEntry::State state);
QString describeState(RosterEntry::State state);

/// Which skills of a library one agent has. The entries are in the order of the skills.
struct Roster {
    const Agent* agent = nullptr;
    std::vector<RosterEntry> entries;
    AgentSettings settings;
};

/// The part of a roster that depends on where files lie, and not on what they say. It outlasts edits.
struct AgentLayout {
    const Agent* agent = nullptr;
    std::vector<Placement> placements;
    AgentSettings settings;
};

AgentLayout layOutSkills(const FileTree& tree, const Agent& agent, std::span<const Skill* const> skills,
                         const DiscoveryResult& discovery);

Roster makeRoster(const AgentLayout& layout, std::span<const Skill* const> skills);

} // namespace skills
