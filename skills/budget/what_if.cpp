#include "skills/budget/what_if.h"

#include "skills/base/failure.h"
#include "skills/document/field_edit.h"
#include "skills/files/tree/overlay_tree.h"
#include "skills/files/tree/walk.h"

namespace skills {
namespace {

constexpr std::array<std::string_view, 3> switchIds{"on", "name-only", "off"};

} // namespace

void WhatIf::follow(const ChangeSet& changes)
{
    WhatIf moved;
    for (const auto& [path, setting] : switches)
        moved.switches[changes.destinationOf(path)] = setting;
    for (const auto& [path, description] : descriptions)
        moved.descriptions[changes.destinationOf(path)] = description;
    for (const std::string& path : pinned)
        moved.pinned.insert(changes.destinationOf(path));
    *this = std::move(moved);
}

std::optional<Switch> switchOf(const RosterEntry& entry)
{
    switch (entry.state) {
    case RosterEntry::State::Listed:
        return Switch::On;
    case RosterEntry::State::NameOnly:
        return Switch::NameOnly;
    case RosterEntry::State::SwitchedOff:
        return Switch::Off;
    default:
        return std::nullopt;
    }
}

std::string_view pluginToSwitch(const RosterEntry& entry)
{
    const InstalledPlugin& plugin = entry.placement.plugin;
    return !entry.heedsSettings || !plugin.isEnabled ? std::string_view(plugin.id) : std::string_view();
}

std::vector<std::size_t> switchedTogether(const Roster& roster, std::size_t skill)
{
    const std::string_view plugin = pluginToSwitch(roster.entries[skill]);
    if (plugin.empty())
        return {skill};
    std::vector<std::size_t> members;
    for (std::size_t other = 0; other < roster.entries.size(); ++other) {
        if (pluginToSwitch(roster.entries[other]) == plugin && switchOf(roster.entries[other]))
            members.push_back(other);
    }
    return members;
}

std::string_view switchId(Switch setting)
{
    return switchIds.at(static_cast<std::size_t>(setting));
}

std::optional<Switch> findSwitch(std::string_view id)
{
    const auto* const found = std::ranges::find(switchIds, id);
    return found == switchIds.end() ? std::nullopt
                                    : std::optional(static_cast<Switch>(found - switchIds.begin()));
}

LibraryReport withDescriptions(const FileTree& tree, const LibraryReport& report, const WhatIf& whatIf,
                               std::map<std::string, QString>& refusals)
{
    std::vector<SharedSkillReport> changed;
    for (const auto& [path, description] : whatIf.descriptions) {
        const auto skill = report.numberOf(path);
        if (!skill)
            continue;
        try {
            const auto text = std::make_shared<const std::string>(
                setField(SkillDocument(readOrFail(tree, path)), {"description"}, description));
            changed.push_back(analyseSkill(OverlayTree(tree, {{path, text}}),
                                           report.skills()[*skill]->location, report.request()));
        } catch (const Failure& failure) {
            refusals[path] = failure.message();
        }
    }
    return report.withSkills(changed);
}

Roster withSwitches(const LibraryReport& report, const Agent& agent, const WhatIf& whatIf)
{
    using enum RosterEntry::State;
    Roster roster = report.roster(agent);
    for (const auto& [path, setting] : whatIf.switches) {
        const auto skill = report.numberOf(path);
        if (!skill || !switchOf(roster.entries[*skill]))
            continue;
        RosterEntry& entry = roster.entries[*skill];
        const Reading::Visibility visibility = report.skills()[*skill]->readingBy(agent).visibility;
        if (setting == Switch::Off)
            entry.state = SwitchedOff;
        else if (visibility != Reading::Visibility::Listed)
            entry.state = visibility == Reading::Visibility::Hidden ? Hidden : WaitingOnPaths;
        else
            entry.state = setting == Switch::NameOnly && entry.canBeNameOnly ? NameOnly : Listed;
    }
    return roster;
}

} // namespace skills
