#include "skills/discovery/roster.h"

#include "skills/base/tr.h"

#include <numeric>
#include <unordered_set>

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

RosterEntry entryFor(const AgentLayout& layout, const Skill& skill, const Placement& placement)
{
    const Reading& reading = skill.readingBy(*layout.agent);
    const Agent& agent = *layout.agent;
    RosterEntry entry{.name = agent.nameOf(reading, placement), .placement = placement};
    entry.alias = agent.aliasOf(reading, placement, layout.settings);
    entry.heedsSettings = agent.switchesAlone(placement);
    entry.canBeNameOnly = entry.heedsSettings && agent.facts().hasNameOnlySwitch;
    AgentSettings::Switch setting = entry.heedsSettings
                                        ? agent.switchOf(layout.settings, entry.name, placement)
                                        : AgentSettings::Switch::On;
    if (!placement.plugin.isEnabled)
        setting = AgentSettings::Switch::Off;
    const bool inPlugin = agent.facts().readsPlugins && placement.isInPlugin();
    if (placement.fault != Placement::Fault::None)
        entry.state =
            placement.fault == Placement::Fault::NotInstalled ? State::NotInstalled : State::Misplaced;
    else if (!reading.loaded)
        entry.state = State::Unreadable;
    else if (setting == AgentSettings::Switch::Off)
        entry.state = State::SwitchedOff;
    else if (reading.visibility == Reading::Visibility::Hidden ||
             (inPlugin && reading.descriptionIsMadeUp && !reading.saysWhenToUse))
        entry.state = State::Hidden;
    else if (reading.visibility == Reading::Visibility::WaitingOnPaths)
        entry.state = State::WaitingOnPaths;
    else if (setting == AgentSettings::Switch::NameOnly)
        entry.state = State::NameOnly;
    entry.lacksDescription =
        entry.state == State::Hidden && reading.visibility != Reading::Visibility::Hidden;
    return entry;
}

std::vector<std::size_t> byPrecedence(const Roster& roster)
{
    std::vector<std::size_t> order(roster.entries.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return roster.entries[i].placement.precedence(); });
    return order;
}

// A name beats an alias, and the first alias a later one, also where that skill is in no index.
void dropTakenAliases(Roster& roster)
{
    const auto counts = [](const RosterEntry& entry) {
        return entry.state <= State::SwitchedOff && entry.state != State::WaitingOnPaths &&
               entry.placement.plugin.isEnabled;
    };
    std::unordered_set<std::string> taken;
    for (const RosterEntry& entry : roster.entries) {
        if (counts(entry))
            taken.insert(entry.name);
    }
    for (const std::size_t i : byPrecedence(roster)) {
        RosterEntry& entry = roster.entries[i];
        if (counts(entry) && !taken.insert(entry.alias).second)
            entry.alias.clear();
    }
}

// Skills of one name meet in one folder, or where one of them is really installed. Others are only
// neighbours in a repository, and may never be installed together.
void markShadowed(Roster& roster)
{
    std::unordered_map<std::string, std::size_t> winners;
    for (const std::size_t i : byPrecedence(roster)) {
        RosterEntry& entry = roster.entries[i];
        if (!entry.holdsName())
            continue;
        if (entry.state == State::SwitchedOff && !roster.agent->facts().offSkillKeepsName)
            continue;
        const bool hasNamespace = entry.placement.isInPlugin();
        auto winner = winners.find(entry.name);
        if (winner == winners.end()) {
            const bool meetsAll = entry.placement.rank || hasNamespace;
            winner =
                winners
                    .try_emplace(meetsAll ? entry.name : entry.placement.skillsFolder + '\0' + entry.name, i)
                    .first;
        }
        if (!roster.agent->facts().unlistedSkillsShadow && entry.isListed() &&
            !roster.entries[winner->second].isListed())
            winner->second = i;
        if (winner->second != i) {
            RosterEntry& rival = roster.entries[winner->second];
            const std::string shared = entry.name;
            entry.name = roster.agent->nameBeside(shared, entry.placement, rival.placement);
            if (entry.name != shared) {
                rival.name = roster.agent->nameBeside(shared, rival.placement, entry.placement);
                winner = winners.try_emplace(entry.name, i).first;
            }
        }
        if (winner->second != i) {
            entry.state = State::Shadowed;
            entry.shadowedBy = winner->second;
        }
    }
}

} // namespace

bool liesInOthersFolder(const SkillLocation& skill, const Placement& placement)
{
    return !placement.rank && liesInAgentsFolder(skill.absoluteFile);
}

std::string_view stateId(State state)
{
    return stateWords.at(static_cast<std::size_t>(state)).first;
}

QString describeState(State state)
{
    return Tr::tr(stateWords.at(static_cast<std::size_t>(state)).second);
}

AgentLayout layOutSkills(const FileTree& tree, const Agent& agent, std::span<const Skill* const> skills,
                         const DiscoveryResult& discovery)
{
    const auto own = std::ranges::find(discovery.installations, &agent, &AgentInstallation::agent);
    const bool isInstalled = own != discovery.installations.end();
    std::vector<const SkillLocation*> locations;
    for (const Skill* skill : skills)
        locations.push_back(&skill->location);
    return {
        &agent,
        PlacementJudge(tree, agent, discovery.aliases, isInstalled ? &own->found : nullptr).place(locations),
        isInstalled ? own->settings : AgentSettings{}};
}

Roster makeRoster(const AgentLayout& layout, std::span<const Skill* const> skills)
{
    Roster roster{layout.agent, {}, layout.settings};
    for (std::size_t i = 0; i < skills.size(); ++i)
        roster.entries.push_back(entryFor(layout, *skills[i], layout.placements[i]));
    dropTakenAliases(roster);
    if (!layout.agent->facts().allowsSharedNames)
        markShadowed(roster);
    return roster;
}

} // namespace skills
