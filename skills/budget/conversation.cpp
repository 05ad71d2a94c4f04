#include "skills/budget/conversation.h"

namespace skills {
namespace {

std::vector<RunningTotal> totalsOf(const std::vector<Tokens>& addedByRequest, Prices prices)
{
    constexpr double million = 1e6;
    std::vector<RunningTotal> totals;
    RunningTotal total;
    Tokens held = 0;
    for (const Tokens added : addedByRequest) {
        total.tokens += held + added;
        total.money +=
            (static_cast<double>(held) * prices.cached + static_cast<double>(added) * prices.fresh) / million;
        held += added;
        totals.push_back(total);
    }
    return totals;
}

} // namespace

Conversation playConversation(const LibraryCost& cost, std::span<const std::size_t> chosen,
                              std::size_t requests, Prices prices)
{
    std::vector<Tokens> everything(std::max<std::size_t>(requests, 1));
    std::vector<Tokens> onDemand(everything.size());
    everything.front() = cost.full;
    onDemand.front() = cost.index;
    // The first request only asks for a skill; its text arrives with the second.
    for (std::size_t i = 0; i < chosen.size(); ++i)
        onDemand[std::min(i + 1, onDemand.size() - 1)] += cost.skills[chosen[i]].full;
    return {totalsOf(everything, prices), totalsOf(onDemand, prices)};
}

std::vector<std::size_t> typicalSkills(const LibraryCost& cost)
{
    constexpr std::size_t wanted = 3;
    std::vector<std::size_t> listed;
    for (const IndexEntry& entry : cost.listing.index.entries)
        listed.push_back(entry.item);
    std::ranges::stable_sort(listed, {}, [&](std::size_t skill) { return cost.skills[skill].full; });
    const auto middle = std::span(listed).subspan(listed.size() > wanted ? (listed.size() - wanted) / 2 : 0,
                                                  std::min(listed.size(), wanted));
    return {middle.begin(), middle.end()};
}

} // namespace skills
