#include "skills/cost/library_index.h"

#include "skills/base/tr.h"

namespace skills {

std::size_t LibraryIndex::count(IndexEntry::Fate fate) const
{
    return static_cast<std::size_t>(std::ranges::count(index.entries, fate, &IndexEntry::fate));
}

BudgetSettings completeSettings(const Roster& roster, BudgetSettings settings)
{
    if (settings.window == 0)
        settings.window = roster.settings.window.value_or(roster.agent->defaultWindow(settings.tokenizer));
    if (!settings.fraction && !settings.fixedLimit) {
        settings.fraction = roster.settings.budgetFraction;
        settings.fixedLimit = roster.settings.budgetLimit;
    }
    return settings;
}

IndexItem indexItemFor(const Agent& agent, const Skill& skill, const RosterEntry& entry)
{
    return {.reading = &skill.readingBy(agent),
            .placement = &entry.placement,
            .name = entry.name,
            .nameOnly = entry.state == RosterEntry::State::NameOnly,
            .isListed = entry.isListed(),
            .alias = entry.alias};
}

LibraryIndex buildIndex(const Roster& roster, std::span<const Skill* const> skills,
                        const BudgetSettings& settings)
{
    std::vector<std::size_t> listed;
    for (std::size_t i = 0; i < skills.size(); ++i) {
        const RosterEntry& entry = roster.entries[i];
        if (entry.isListed() || (roster.agent->facts().indexHeedsUnlisted && entry.holdsName()))
            listed.push_back(i);
    }
    std::ranges::stable_sort(listed, {},
                             [&](std::size_t i) { return roster.entries[i].placement.precedence(); });

    LibraryIndex result;
    std::vector<IndexItem> items;
    for (const std::size_t skill : listed)
        items.push_back(indexItemFor(*roster.agent, *skills[skill], roster.entries[skill]));
    BudgetSettings budget = completeSettings(roster, settings);
    for (const RosterEntry& entry : roster.entries) {
        if (entry.state == RosterEntry::State::Hidden)
            budget.hiddenNames.push_back(entry.name);
    }
    result.index = roster.agent->index(items, budget, roster.settings);
    result.entryOf.resize(skills.size());
    for (std::size_t place = 0; place < result.index.entries.size(); ++place) {
        IndexEntry& entry = result.index.entries[place];
        // Even a whole entry holds no more than the agent's limit for one description, unless a setting moves
        // it.
        if (const Reading& reading = *items[entry.item].reading;
            entry.fate == IndexEntry::Fate::Whole && !reading.cutText.empty() && entry.keptCharacters == 0 &&
            !entry.sent.ends_with(reading.cutText))
            entry.keptCharacters = reading.cutAt;
        result.namedOnlyByChoice +=
            entry.fate == IndexEntry::Fate::Whole && items[entry.item].nameOnly ? 1 : 0;
        entry.item = listed[entry.item];
        result.entryOf[entry.item] = place;
    }
    return result;
}

LibraryIndex buildInstalledIndex(Roster roster, std::span<const Skill* const> skills)
{
    for (RosterEntry& entry : roster.entries)
        entry.state = entry.placement.rank ? entry.state : RosterEntry::State::NotInstalled;
    return buildIndex(roster, skills, {.tokenizer = roster.agent->facts().tokenizer});
}

QString describeLoss(const LibraryIndex& index, const Agent& agent)
{
    using enum IndexEntry::Fate;
    QStringList parts;
    const auto add = [&](std::size_t count, const QString& pattern) {
        if (count > 0)
            parts << pattern.arg(grouped(count));
    };
    add(index.count(Whole) - index.namedOnlyByChoice,
        agent.facts().sendsDescriptions ? Tr::tr("%1 with a description") : Tr::tr("%1 listed"));
    add(index.count(Cut), Tr::tr("%1 cut short"));
    add(index.count(NameOnly) + index.namedOnlyByChoice, Tr::tr("%1 by name only"));
    add(index.count(Dropped), Tr::tr("%1 not listed at all"));
    return parts.join(Tr::tr(", "));
}

} // namespace skills
