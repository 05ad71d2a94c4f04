#include "skills/budget/fit.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"

namespace skills {
namespace {

class Fitter {
public:
    Fitter(const LibraryReport& report, const Roster& roster, const BudgetSettings& settings,
           const std::set<std::string>& pinned)
        : report_(report), roster_(roster), settings_(completeSettings(roster, settings)),
          listing_(buildIndex(roster, report.skills(), settings)), pinned_(pinned)
    {
    }

    FitProposal propose() const
    {
        FitProposal proposal{.fitsAlready = listing_.fits()};
        const std::optional<Budget>& budget = listing_.index.budget;
        if (proposal.fitsAlready || !budget)
            return proposal;
        chooseSwitches(proposal, budget->limit - budget->needed);
        chooseLength(proposal);
        proposal.budgetSetting = roster_.agent->budgetSettingFor(budget->needed, settings_);
        return proposal;
    }

private:
    const std::string& pathOf(const IndexEntry& entry) const
    {
        return report_.skills()[entry.item]->location.path;
    }
    bool isPinned(const IndexEntry& entry) const { return pinned_.contains(pathOf(entry)); }

    /// Entries that are switched together.
    struct Unit {
        std::vector<const IndexEntry*> entries;
        std::int64_t size = 0;
        std::int64_t leastSize = 0; // by name only, where that is possible
        bool isFixed = false;       // pinned, or beyond the user's reach
    };

    std::vector<Unit> units() const
    {
        std::vector<Unit> all;
        std::map<std::string_view, std::size_t> byPlugin;
        for (const IndexEntry& entry : listing_.index.entries) {
            const RosterEntry& own = roster_.entries[entry.item];
            const std::string_view plugin = pluginToSwitch(own);
            const std::size_t number =
                plugin.empty() ? all.size() : byPlugin.try_emplace(plugin, all.size()).first->second;
            all.resize(std::max(all.size(), number + 1));
            Unit& unit = all[number];
            unit.entries.push_back(&entry);
            unit.size += entry.size;
            unit.leastSize += own.canBeNameOnly ? entry.bareSize : entry.size;
            const bool hasNoSwitch = plugin.empty() && !own.heedsSettings &&
                                     report_.isReadOnly(report_.skills()[entry.item]->location);
            unit.isFixed = unit.isFixed || isPinned(entry) || hasNoSwitch;
        }
        return all;
    }

    void chooseSwitches(FitProposal& proposal, std::int64_t room) const
    {
        std::vector<Unit> others;
        for (Unit& unit : units()) {
            for (const IndexEntry* entry : unit.entries)
                proposal.switches[pathOf(*entry)] =
                    unit.isFixed ? switchOf(roster_.entries[entry->item]).value_or(Switch::On) : Switch::Off;
            if (!unit.isFixed) {
                room += unit.size;
                others.push_back(std::move(unit));
            }
        }
        proposal.switchesFit = room >= 0;

        std::ranges::stable_sort(others, {},
                                 [](const Unit& unit) { return unit.leastSize / std::ssize(unit.entries); });
        std::vector<Unit> listed;
        for (Unit& unit : others) {
            if (unit.leastSize <= room) {
                room -= unit.leastSize;
                listed.push_back(std::move(unit));
            }
        }
        std::ranges::stable_sort(listed, {}, [](const Unit& unit) { return unit.size - unit.leastSize; });
        for (const Unit& unit : listed) {
            const std::int64_t extra = unit.size - unit.leastSize;
            const bool isDescribed = extra <= room && roster_.entries[unit.entries.front()->item].state ==
                                                          RosterEntry::State::Listed;
            if (isDescribed)
                room -= extra;
            for (const IndexEntry* entry : unit.entries)
                proposal.switches[pathOf(*entry)] = isDescribed ? Switch::On : Switch::NameOnly;
        }
    }

    const Reading& readingOf(const IndexEntry& entry) const
    {
        return report_.skills()[entry.item]->readingBy(*roster_.agent);
    }

    bool fitsAtLength(std::size_t length) const
    {
        std::vector<Reading> readings;
        readings.reserve(listing_.index.entries.size());
        std::vector<IndexItem> items;
        for (const IndexEntry& entry : listing_.index.entries) {
            Reading& reading = readings.emplace_back(readingOf(entry));
            if (const std::size_t kept = firstCharacters(reading.description, length).size();
                !isPinned(entry) && kept < reading.description.size()) {
                reading.description.resize(kept);
                reading.cutText.clear();
            }
            items.push_back(
                indexItemFor(*roster_.agent, *report_.skills()[entry.item], roster_.entries[entry.item]));
            items.back().reading = &reading;
        }
        const Budget budget =
            roster_.agent->index(items, settings_, roster_.settings).budget.value_or(Budget{});
        return budget.needed <= budget.limit;
    }

    void chooseLength(FitProposal& proposal) const
    {
        constexpr std::size_t longest = 1024;
        // Below this a description says too little to choose a skill by.
        constexpr std::size_t shortest = 20;
        if (!roster_.agent->facts().sendsDescriptions || !fitsAtLength(shortest))
            return;
        std::size_t fitting = shortest;
        for (std::size_t tooLong = longest + 1; fitting + 1 < tooLong;) {
            const std::size_t middle = (fitting + tooLong) / 2;
            if (fitsAtLength(middle))
                fitting = middle;
            else
                tooLong = middle;
        }
        proposal.descriptionLength = fitting;
        proposal.descriptionsToShorten = static_cast<std::size_t>(
            std::ranges::count_if(listing_.index.entries, [&](const IndexEntry& entry) {
                return !isPinned(entry) && characterCount(readingOf(entry).description) > fitting;
            }));
    }

    const LibraryReport& report_;
    const Roster& roster_;
    BudgetSettings settings_;
    LibraryIndex listing_;
    const std::set<std::string>& pinned_;
};

} // namespace

std::size_t FitProposal::count(Switch setting) const
{
    return static_cast<std::size_t>(
        std::ranges::count_if(switches, [&](const auto& entry) { return entry.second == setting; }));
}

QStringList FitProposal::advice(const Agent& agent) const
{
    if (fitsAlready)
        return {agent.facts().budgetUnit != nullptr
                    ? Tr::tr("The index fits the budget of %1 as it is.").arg(agent.title())
                    : Tr::tr("%1 has no budget, so the index always fits.").arg(agent.title())};
    QStringList parts{
        (agent.facts().sendsDescriptions ? Tr::tr("%1 with a description") : Tr::tr("%1 listed"))
            .arg(grouped(count(Switch::On)))};
    if (count(Switch::NameOnly) > 0)
        parts << Tr::tr("%1 by name only").arg(grouped(count(Switch::NameOnly)));
    if (count(Switch::Off) > 0)
        parts << Tr::tr("%1 switched off").arg(grouped(count(Switch::Off)));
    QString shortening =
        agent.facts().sendsDescriptions
            ? Tr::tr("Shortening descriptions cannot help: the names and the pinned skills leave no room for "
                     "them.")
            : Tr::tr("Shortening descriptions cannot help: %1 sends names only.").arg(agent.title());
    if (descriptionLength) {
        shortening =
            Tr::tr("Or keep every skill, and shorten %1 to at most %2 characters.")
                .arg(counted(descriptionsToShorten, Tr::tr("1 description"), Tr::tr("%1 descriptions")),
                     grouped(*descriptionLength));
    }
    return {switchesFit ? Tr::tr("It fits with %1.").arg(joinedWithAnd(parts))
                        : Tr::tr("No choice of skills fits: the built-in ones and any that are pinned are "
                                 "over the budget by themselves."),
            shortening, budgetSetting};
}

std::optional<std::string> projectToFit(const FileTree& tree, const LibraryReport& report,
                                        const Roster& roster)
{
    const auto isInOwnFolder = [](const RosterEntry& entry) {
        return entry.isLoaded() && entry.placement.rank;
    };
    const auto first = std::ranges::find_if(roster.entries, isInOwnFolder);
    if (report.request().installation || first == roster.entries.end() ||
        2 * std::ranges::count_if(roster.entries, isInOwnFolder) <
            std::ranges::count_if(roster.entries, &RosterEntry::isLoaded))
        return std::nullopt;
    return projectAround(tree, first->placement.skillsFolder);
}

FitProposal proposeFit(const LibraryReport& report, const Roster& roster, const BudgetSettings& settings,
                       const std::set<std::string>& pinned)
{
    return Fitter(report, roster, settings, pinned).propose();
}

} // namespace skills
