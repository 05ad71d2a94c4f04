#include "skills/agents/copilot/copilot_index.h"

#include "skills/agents/copilot/copilot_locations.h"

#include <numeric>

namespace skills::copilot {
namespace {

using TokensOfEach = std::array<Tokens, allTokenizers.size()>;

struct BuiltIn {
    std::string_view name;
    std::int64_t length = 0; // of its entry
    TokensOfEach whole;
    TokensOfEach nameOnly;
};

constexpr std::array builtIns{BuiltIn{"customize-cloud-agent", 443, {159, 115, 98}, {10, 6, 4}},
                              BuiltIn{"github-pr-media", 324, {115, 87, 76}, {7, 6, 4}}};

constexpr std::int64_t usualLimit = 15'000; // UTF-16 units, with a line feed after each entry
constexpr std::string_view restLabel = "Additional skills available (invoke by name): ";
constexpr TokensOfEach restLabelTokens{13, 8, 8};

bool isCommand(const IndexItem& item)
{
    return item.placement->kind == SkillKind::Command;
}

/// Each run of skills from one source is sorted by name. One that is not listed still ends a run.
std::vector<std::size_t> listedInOrder(std::span<const IndexItem> items)
{
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_partition(order.begin(), order.end(), [&](std::size_t i) { return !isCommand(items[i]); });
    const auto sourceOf = [&](std::size_t i) {
        return std::pair(items[i].placement->source, isCommand(items[i]));
    };
    for (auto run = order.begin(); run != order.end();) {
        const auto end =
            std::find_if(run, order.end(), [&](std::size_t i) { return sourceOf(i) != sourceOf(*run); });
        std::stable_sort(run, end,
                         [&](std::size_t a, std::size_t b) { return items[a].name < items[b].name; });
        run = end;
    }
    std::erase_if(order, [&](std::size_t i) { return !items[i].isListed; });
    return order;
}

/// Charges the next entry, and tells whether it is sent whole.
bool charge(Budget& budget, std::int64_t size)
{
    budget.needed += size;
    if (budget.needed > budget.limit)
        return false;
    budget.used = budget.needed;
    return true;
}

IndexEntry chargedEntry(Budget& budget, std::span<const IndexItem> items, std::size_t item)
{
    IndexEntry entry{.item = item, .needed = entryOf(items[item])};
    entry.size = static_cast<std::int64_t>(utf16Length(entry.needed)) + 1;
    const bool fits = charge(budget, entry.size);
    entry.fate = fits ? IndexEntry::Fate::Whole : IndexEntry::Fate::NameOnly;
    entry.sent = fits ? entry.needed : items[item].name;
    return entry;
}

void addBuiltIns(Index& index, Budget& budget, std::span<const IndexItem> items, Tokenizer tokenizer,
                 const AgentSettings& settings)
{
    const auto column = static_cast<std::size_t>(tokenizer);
    for (const BuiltIn& builtIn : builtIns) {
        const bool isReplaced = std::ranges::any_of(
            items, [&](const IndexItem& item) { return item.name == builtIn.name && !isCommand(item); });
        if (isReplaced || settings.byName.contains(std::string(builtIn.name)))
            continue;
        index.builtIns.push_back(builtIn.name);
        budget.builtIns += builtIn.length + 1;
        index.builtInTokens +=
            (charge(budget, builtIn.length + 1) ? builtIn.whole : builtIn.nameOnly).at(column);
    }
}

/// The entries that go by name alone share the last line.
void addRestLine(Index& index, Tokenizer tokenizer)
{
    // After a name, unlike after a tag, the line feed is a token of its own.
    ++index.wrapperTokens;
    std::vector<std::string_view> lines;
    std::vector<std::string_view> names;
    for (const IndexEntry& entry : index.entries)
        (entry.fate == IndexEntry::Fate::Whole ? lines : names).emplace_back(entry.sent);
    if (names.empty()) {
        // The line holds built-in skills alone.
        index.builtInTokens += restLabelTokens.at(static_cast<std::size_t>(tokenizer));
        return;
    }
    const std::string rest = std::string(restLabel) + joined(names, ", ");
    lines.emplace_back(rest);
    index.joinedText = joined(lines, "\n");
}

std::string_view locationOf(const Placement& placement)
{
    if (placement.source == customSource)
        return "custom";
    if (placement.scope == Scope::Plugin)
        return "plugin";
    return placement.scope == Scope::Personal ? "user" : "project";
}

} // namespace

bool isBuiltIn(std::string_view name)
{
    constexpr std::string_view neverListed = "discover-resources";
    return name == neverListed || std::ranges::find(builtIns, name, &BuiltIn::name) != builtIns.end();
}

std::string entryOf(const IndexItem& item)
{
    // A name holds nothing that needs escaping.
    return "<skill>\n  <name>" + item.name + "</name>\n  <description>" +
           toQString(item.reading->description).toHtmlEscaped().replace('\'', "&apos;").toStdString() +
           "</description>\n  <location>" + std::string(locationOf(*item.placement)) +
           "</location>\n</skill>";
}

Index fillIndex(Index index, std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings)
{
    Budget account{.limit = budget.fixedLimit.value_or(usualLimit)};
    const std::vector<std::size_t> order = listedInOrder(items);
    const auto commands = std::ranges::find_if(order, [&](std::size_t i) { return isCommand(items[i]); });
    for (const std::size_t item : std::span(order.begin(), commands))
        index.entries.push_back(chargedEntry(account, items, item));
    if (budget.countsBuiltIns)
        addBuiltIns(index, account, items, budget.tokenizer, settings);
    for (const std::size_t item : std::span(commands, order.end()))
        index.entries.push_back(chargedEntry(account, items, item));
    index.budget = account;
    if (account.needed > account.limit)
        addRestLine(index, budget.tokenizer);
    return index;
}

} // namespace skills::copilot
