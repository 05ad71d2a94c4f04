#include "skills/cost/library_cost.h"

#include "skills/document/tr.h"

#include <cmath>

namespace skills {
namespace {

struct StateWords {
    std::string_view id;
    QString phrase;
};

StateWords listedWords(const LibraryCost& cost, const IndexEntry& entry)
{
    switch (entry.fate) {
    case IndexEntry::Fate::Whole:
        break;
    case IndexEntry::Fate::Cut:
        return {"cut", Tr::tr("cut at character %1").arg(grouped(entry.keptCharacters))};
    case IndexEntry::Fate::NameOnly:
        return {"name-only", Tr::tr("name only: over budget")};
    case IndexEntry::Fate::Dropped:
        return {"dropped", Tr::tr("dropped: over budget")};
    }
    if (!cost.costing.agent->facts().sendsDescriptions)
        return {"listed", Tr::tr("listed by name")};
    if (entry.keptCharacters > 0)
        return {"cut", Tr::tr("cut at character %1").arg(grouped(entry.keptCharacters))};
    return {"described", Tr::tr("described")};
}

StateWords wordsFor(const LibraryCost& cost, std::size_t skill)
{
    const RosterEntry::State state = cost.roster.entries[skill].state;
    if (state == RosterEntry::State::Listed)
        return listedWords(cost, cost.listing.index.entries[cost.listing.entryOf[skill].value()]);
    return {stateId(state), cost.roster.entries[skill].lacksDescription
                                ? Tr::tr("hidden: it has no description")
                                : describeState(state)};
}

} // namespace

int LibraryCost::savedPercent() const
{
    if (full == 0)
        return 0;
    // Rounded down, so that something is never said to cost nothing.
    return static_cast<int>(
        std::floor(100.0 * static_cast<double>(full - index) / static_cast<double>(full)));
}

QString LibraryCost::summary() const
{
    if (!listing.fits()) {
        return Tr::tr("index %1 of the %2 it needs, over budget: %3")
            .arg(grouped(index), grouped(indexNeeded), describeLoss(listing, *costing.agent));
    }
    const QString comparison =
        Tr::tr("index %1, against %2 if everything were loaded").arg(grouped(index), grouped(full));
    return savedPercent() > 0 ? Tr::tr("%1: %2% saved").arg(comparison).arg(savedPercent()) : comparison;
}

std::string_view LibraryCost::stateId(std::size_t skill) const
{
    return wordsFor(*this, skill).id;
}

QString LibraryCost::describeState(std::size_t skill) const
{
    return wordsFor(*this, skill).phrase;
}

LibraryCost costLibrary(Roster roster, std::span<const Skill* const> skills,
                        std::span<const SkillCost* const> costs, const BudgetSettings& settings)
{
    const Agent& agent = *roster.agent;
    LibraryCost cost{{&agent, settings.tokenizer}, completeSettings(roster, settings), std::move(roster)};
    cost.listing = buildIndex(cost.roster, skills, cost.settings);
    cost.skills.resize(skills.size());
    for (std::size_t i = 0; i < skills.size(); ++i) {
        const RosterEntry& entry = cost.roster.entries[i];
        if (!entry.isLoaded())
            continue;
        CostShare& share = cost.skills[i] = {0, costs[i]->full, costs[i]->onDemand};
        if (const auto place = cost.listing.entryOf[i])
            share.index = countTokens(cost.listing.index.entries[*place].needed, settings.tokenizer);
        else if (entry.state == RosterEntry::State::WaitingOnPaths)
            share.index =
                countTokens(agent.entry(indexItemFor(agent, *skills[i], entry)), settings.tokenizer);
        cost.full += share.full;
        cost.onDemand += share.onDemand;
    }
    if (cost.listing.index.entries.empty())
        return cost;
    cost.wrapper = agent.wrapperTokens(cost.listing.folders, settings.tokenizer);
    cost.index = cost.wrapper + countTokens(cost.listing.index.sentText(), settings.tokenizer);
    cost.indexNeeded = cost.listing.fits()
                           ? cost.index
                           : cost.wrapper + countTokens(cost.listing.index.neededText(), settings.tokenizer);
    return cost;
}

QString describeBudget(const LibraryCost& cost)
{
    const auto& budget = cost.listing.index.budget;
    if (!budget)
        return {};
    const QString need = Tr::tr("At a window of %1 the budget is %3 %4, and the index needs %2")
                             .arg(grouped(cost.settings.window), grouped(budget->needed),
                                  grouped(budget->limit), Tr::tr(cost.costing.agent->facts().budgetUnit));
    const char* caveat = cost.listing.fits() ? nullptr : cost.costing.agent->facts().budgetCaveat;
    const QString sentence =
        budget->builtIns > 0
            ? Tr::tr("%1, about %2 of them for built-in skills.").arg(need, grouped(budget->builtIns))
            : need + '.';
    return caveat != nullptr ? sentence + ' ' + Tr::tr(caveat) : sentence;
}

QString describeTokens(Costing costing)
{
    const QString title = tokenizerTitle(costing.tokenizer);
    return costing.agent->facts().tokenizerIsStandIn ? Tr::tr("%1 tokens (approximate)").arg(title)
                                                     : Tr::tr("%1 tokens").arg(title);
}

} // namespace skills
