#include "skills/library/roster.h"

#include "skills/document/tr.h"

#include <numeric>

namespace skills {
namespace {

using State = RosterEntry::State;

constexpr std::array<std::pair<std::string_view, const char*>, 9> stateWords{{
    {"listed", QT_TRANSLATE_NOOP("Tr", "listed")},
    {"set-name-only", QT_TRANSLATE_NOOP("Tr", "set to name only")},
    {"hidden", QT_TRANSLATE_NOOP("Tr", "hidden from the model")},
    {"waiting-on-paths", QT_TRANSLATE_NOOP("Tr", "waits for matching paths")},
    {"off", QT_TRANSLATE_NOOP("Tr", "switched off")},
    {"shadowed", QT_TRANSLATE_NOOP("Tr", "shadowed")},
    {"not-found", QT_TRANSLATE_NOOP("Tr", "not found where it lies")},
    {"unreadable", QT_TRANSLATE_NOOP("Tr", "skipped as unreadable")},
    {"absent", QT_TRANSLATE_NOOP("Tr", "does not have it")},
}};

RosterEntry entryFor(const Seating& seating, const Skill& skill, const Placement& placement)
{
    const Reading& reading = skill.readingBy(*seating.agent);
    const bool inPlugin =
        seating.agent->facts().readsPlugins && !skill.location.plugin.empty() && !placement.rank;
    RosterEntry entry{.name = reading.name.empty() ? placement.folderName : reading.name,
                      .placement = placement};
    entry.heedsSettings = !inPlugin;
    entry.canBeNameOnly = !inPlugin && seating.agent->facts().hasNameOnlySwitch;
    if (inPlugin)
        entry.name = skill.location.plugin + ':' + entry.name;
    const auto setting = inPlugin ? AgentSettings::Switch::On
                                  : seating.settings.switchFor(entry.name, skill.location.realFile);

    if (placement.fault != Placement::Fault::None)
        entry.state =
            placement.fault == Placement::Fault::NotInstalled ? State::NotInstalled : State::Misplaced;
    else if (!reading.loaded)
        entry.state = State::Unreadable;
    else if (setting == AgentSettings::Switch::Off)
        entry.state = State::SwitchedOff;
    else if (reading.visibility == Reading::Visibility::Hidden || (inPlugin && reading.descriptionIsMadeUp))
        entry.state = State::Hidden;
    else if (reading.visibility == Reading::Visibility::WaitingOnPaths)
        entry.state = State::WaitingOnPaths;
    else if (setting == AgentSettings::Switch::NameOnly)
        entry.state = State::NameOnly;
    entry.lacksDescription =
        entry.state == State::Hidden && reading.visibility != Reading::Visibility::Hidden;
    return entry;
}

// Skills of one name meet in one folder, or where one of them is really installed. Others are only
// neighbours in a repository, and may never be installed together.
void markShadowed(Roster& roster, std::span<const Skill* const> skills)
{
    std::vector<std::size_t> order(roster.entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::pair(roster.entries[i].placement.rank.value_or(SIZE_MAX),
                         skills[i]->location.isCommand());
    });
    std::unordered_map<std::string, std::size_t> winners;
    for (const std::size_t i : order) {
        RosterEntry& entry = roster.entries[i];
        if (entry.state > State::SwitchedOff)
            continue;
        const bool hasNamespace = roster.agent->facts().readsPlugins && !skills[i]->location.plugin.empty();
        auto winner = winners.find(entry.name);
        if (winner == winners.end()) {
            const bool meetsAll = entry.placement.rank || hasNamespace;
            winner =
                winners
                    .try_emplace(meetsAll ? entry.name : entry.placement.skillsFolder + '\0' + entry.name, i)
                    .first;
        }
        if (winner->second != i) {
            entry.state = State::Shadowed;
            entry.shadowedBy = winner->second;
        }
    }
}

} // namespace

std::string_view stateId(State state)
{
    return stateWords.at(static_cast<std::size_t>(state)).first;
}

QString describeState(State state)
{
    return Tr::tr(stateWords.at(static_cast<std::size_t>(state)).second);
}

Seating seatSkills(const FileTree& tree, const Agent& agent, std::span<const Skill* const> skills,
                   const std::vector<FolderAlias>& aliases, const std::optional<Installation>& installation)
{
    Seating seating{&agent, {}, installation ? agent.readSettings(tree, *installation) : AgentSettings{}};
    PlacementJudge judge(tree, agent, aliases, installation);
    for (const Skill* skill : skills)
        judge.noteSkill(skill->location);
    for (const Skill* skill : skills)
        seating.placements.push_back(judge.place(skill->location));
    return seating;
}

Roster makeRoster(const Seating& seating, std::span<const Skill* const> skills)
{
    Roster roster{seating.agent, {}, seating.settings};
    for (std::size_t i = 0; i < skills.size(); ++i)
        roster.entries.push_back(entryFor(seating, *skills[i], seating.placements[i]));
    if (!seating.agent->facts().allowsSharedNames)
        markShadowed(roster, skills);
    return roster;
}

} // namespace skills
