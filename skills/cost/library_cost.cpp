#include "skills/cost/library_cost.h"

#include "skills/base/tr.h"

#include <cmath>

namespace skills {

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
    const QString figure = headline() > index
                               ? Tr::tr("%1 (%2 with built-in skills)").arg(grouped(index), grouped(sent))
                               : grouped(index);
    if (!listing.fits()) {
        return Tr::tr("index %1 of the %2 it needs, over budget: %3")
            .arg(figure, grouped(indexNeeded), describeLoss(listing, *costing.agent));
    }
    const QString comparison =
        Tr::tr("index %1, against %2 if everything were loaded").arg(figure, grouped(full));
    return savedPercent() > 0 ? Tr::tr("%1: %2% saved").arg(comparison).arg(savedPercent()) : comparison;
}

LibraryCost costLibrary(Roster roster, std::span<const Skill* const> skills,
                        std::span<const SkillCost* const> costs, const BudgetSettings& settings)
{
    const Agent& agent = *roster.agent;
    const BudgetSettings whole = completeSettings(roster, settings);
    LibraryCost cost{{std::move(roster), skills, whole}, {&agent, settings.tokenizer}, whole};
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
    const Index& index = cost.listing.index;
    if (index.entries.empty()) {
        cost.sent = index.builtInTokens > 0 ? index.wrapperTokens + index.builtInTokens : 0;
        return cost;
    }
    cost.wrapper = index.wrapperTokens;
    cost.index = cost.wrapper + countTokens(index.sentText(), settings.tokenizer);
    cost.sent = cost.index + index.builtInTokens;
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
            : Tr::tr("%1.").arg(need);
    return caveat != nullptr ? joinedSentences({sentence, Tr::tr(caveat)}) : sentence;
}

QString describeTokens(Costing costing)
{
    const QString title = tokenizerTitle(costing.tokenizer);
    return costing.agent->facts().tokenizerIsStandIn ? Tr::tr("%1 tokens (approximate)").arg(title)
                                                     : Tr::tr("%1 tokens").arg(title);
}

} // namespace skills
