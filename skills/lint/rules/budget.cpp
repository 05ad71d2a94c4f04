// Installed skills that do not fit an agent's index.

#include "skills/cost/library_index.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule indexOverBudget{
    "index-over-budget",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "The skills in an agent's own folders need more than its index budget, so "
                            "some lose their description or are not listed."),
    QT_TRANSLATE_NOOP("Tr", "Switch skills off, shorten descriptions or raise the budget. The Budget "
                            "page and “skillctl fit” propose how."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "Two hundred skills with long descriptions in .claude/skills.")}};

void checkBudgets(LibraryCheck& check)
{
    for (const Roster* all : check.rosters) {
        const Agent& agent = *all->agent;
        const auto isInstalled = [](const RosterEntry& entry) {
            return entry.placement.rank && entry.isListed();
        };
        const auto first = std::ranges::find_if(all->entries, isInstalled);
        if (agent.facts().budgetUnit == nullptr || first == all->entries.end())
            continue;
        const LibraryIndex index = buildInstalledIndex(*all, check.skills);
        if (index.fits())
            continue;
        const Budget& budget = index.index.budget.value();
        const std::string& path =
            check.skills[static_cast<std::size_t>(first - all->entries.begin())]->location.path;
        Finding& finding = check.reportAt(
            indexOverBudget, path,
            Tr::tr("The index of %1 needs %2 of %3 %4, so it has %5. Run “skillctl fit” to see "
                   "what would fit.")
                .arg(agent.title(), grouped(budget.needed), grouped(budget.limit),
                     Tr::tr(agent.facts().budgetUnit), describeLoss(index, agent)));
        finding.agents = {agent.id()};
        finding.amount = budget.needed;
    }
}

} // namespace

const RuleFamily& budgetRules()
{
    static const RuleFamily family{{&indexOverBudget}, nullptr, nullptr, checkBudgets};
    return family;
}

} // namespace skills
