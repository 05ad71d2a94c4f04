#include "skills/agents/claude_code/claude_code_index.h"

#include "skills/agents/claude_code/claude_code_built_ins.h"
#include "skills/agents/loader_parts.h"
#include "skills/agents/plugin_layout.h"

#include <cmath>
#include <numeric>

namespace skills {
namespace {

/// One line of the index: a skill's, a workflow's or a built-in skill's.
struct IndexLine {
    std::string_view name;
    std::int64_t bareSize = 0;
    std::int64_t size = 0;
    bool isWhole = false;
    std::string bare;
    std::string whole;
    std::optional<std::size_t> item;
    const ClaudeBuiltIn* builtIn = nullptr; // which has measures, and no text
    std::size_t builtInLength = 0;
};

/// With the line feed after it.
std::int64_t sizeOf(std::string_view entry)
{
    return static_cast<std::int64_t>(displayWidth(entry)) + 1;
}

std::string bareEntry(const IndexItem& item)
{
    return "- " + item.name + (item.alias.empty() || item.nameOnly ? "" : " (" + item.alias + ")");
}

/// The description as it was before the usual limit cut it.
std::string uncutText(const Reading& reading)
{
    if (reading.cutText.empty())
        return reading.description;
    return std::string(firstCharacters(reading.description, reading.cutAt)) + reading.cutText;
}

std::string cutTo(const std::string& text, std::size_t longest)
{
    return utf16Length(text) > longest ? std::string(firstUtf16Units(text, longest - 1)) + "…" : text;
}

/// Skills come first, then commands, plugins' commands and plugins' skills.
int groupOf(const IndexItem& item)
{
    const bool isCommand = item.placement->kind == SkillKind::Command;
    if (item.placement->isInPlugin())
        return isCommand ? 2 : 3;
    return isCommand ? 1 : 0;
}

/// Installed skills come in the order in which they were found. Others are sorted as if they shared a folder.
std::vector<std::size_t> indexOrder(std::span<const IndexItem> items)
{
    std::vector<std::size_t> order(items.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
        const auto placeOf = [&](std::size_t i) {
            return std::pair(groupOf(items[i]), items[i].placement->order);
        };
        return placeOf(a) != placeOf(b) ? placeOf(a) < placeOf(b)
                                        : collatesBefore(items[a].name, items[b].name);
    });
    return order;
}

IndexLine lineOf(std::string_view name, std::string bare, std::string whole)
{
    return {name, sizeOf(bare), sizeOf(whole), false, std::move(bare), std::move(whole)};
}

/// A skill of the same name takes a workflow's or a built-in skill's place.
AgentSettings::Switch switchOfOther(std::string_view name, std::span<const IndexItem> items,
                                    const AgentSettings& settings)
{
    if (std::ranges::find(items, name, &IndexItem::name) != items.end())
        return AgentSettings::Switch::Off;
    return settings.switchFor(std::string(name), {});
}

std::vector<IndexLine> ownLines(std::span<const IndexItem> items, const AgentSettings& settings)
{
    const ClaudeSettings& own = ClaudeSettings::of(settings);
    std::vector<IndexLine> lines;
    for (const std::size_t i : indexOrder(items)) {
        lines.push_back(lineOf(items[i].name, bareEntry(items[i]), claudeEntry(items[i], own.longestText)));
        lines.back().item = i;
    }
    // Workflows stand before the first entry of a plugin.
    auto place = lines.begin() + std::ranges::count_if(items, [](const IndexItem& item) {
                     return !item.placement->isInPlugin();
                 });
    for (const auto& [name, text] : own.workflows) {
        const AgentSettings::Switch setting = switchOfOther(name, items, settings);
        if (setting == AgentSettings::Switch::Off)
            continue;
        const std::string bare = "- " + name;
        const bool isNameOnly = setting == AgentSettings::Switch::NameOnly;
        place = lines.insert(place, lineOf(name, bare,
                                           isNameOnly ? bare : bare + ": " + cutTo(text, own.longestText))) +
                1;
    }
    return lines;
}

void addBuiltInLines(std::vector<IndexLine>& lines, std::span<const IndexItem> items,
                     const AgentSettings& settings)
{
    const ClaudeSettings& own = ClaudeSettings::of(settings);
    for (const ClaudeBuiltIn& builtIn : claudeBuiltIns()) {
        const AgentSettings::Switch setting = switchOfOther(builtIn.name, items, settings);
        const bool isThere = (own.hasBundledSkills || builtIn.kind == ClaudeBuiltIn::Kind::Fixed) &&
                             (own.hasWorkflows || builtIn.name != "workflow-authoring");
        if (!isThere || setting == AgentSettings::Switch::Off)
            continue;
        const std::string bare = "- " + std::string(builtIn.name);
        IndexLine& line = lines.emplace_back(lineOf(builtIn.name, bare, bare));
        line.builtIn = &builtIn;
        line.isWhole = builtIn.kind != ClaudeBuiltIn::Kind::Command;
        if (setting != AgentSettings::Switch::NameOnly) {
            line.builtInLength = std::min(builtIn.textLength, own.longestText);
            line.size += static_cast<std::int64_t>(builtIn.widthWith(line.builtInLength)) + 2;
        }
    }
}

// Every name is charged first. Then each entry, the most used first, gets its text if that still fits.
Budget spendBudget(std::vector<IndexLine>& lines, std::int64_t limit, const ClaudeSettings& settings)
{
    Budget budget{.limit = limit};
    std::vector<IndexLine*> waiting;
    for (IndexLine& line : lines) {
        const std::int64_t saved = &line == &lines.back() ? 1 : 0; // it has no line feed
        budget.needed += line.size - saved;
        budget.builtIns += line.builtIn != nullptr ? line.size - saved : 0;
        budget.used += (line.isWhole ? line.size : line.bareSize) - saved;
        if (!line.isWhole)
            waiting.push_back(&line);
    }
    std::ranges::stable_sort(waiting, std::greater(), [&](const IndexLine* line) {
        const auto found = settings.usage.find(std::string(line->name));
        return found != settings.usage.end() ? found->second : 0;
    });
    for (IndexLine* line : waiting) {
        const std::int64_t extra = line->size - line->bareSize;
        line->isWhole = extra == 0 || budget.used + extra <= limit;
        budget.used += line->isWhole ? extra : 0;
    }
    return budget;
}

IndexEntry entryOf(const IndexLine& line, std::size_t number, const IndexItem& item, std::size_t longestText)
{
    IndexEntry entry{.item = number,
                     .fate = line.isWhole ? IndexEntry::Fate::Whole : IndexEntry::Fate::NameOnly,
                     .needed = line.whole,
                     .sent = line.isWhole ? line.whole : line.bare,
                     .size = line.size,
                     .bareSize = line.bareSize};
    if (const std::string text = uncutText(*item.reading);
        line.isWhole && !item.nameOnly && utf16Length(text) > longestText)
        entry.keptCharacters = characterCount(firstUtf16Units(text, longestText - 1));
    return entry;
}

std::int64_t limitFor(const BudgetSettings& budget, const ClaudeSettings& settings)
{
    const double share = charactersInWindow(budget, settings) * budget.fraction.value_or(0.01);
    return budget.fixedLimit.value_or(static_cast<std::int64_t>(std::floor(share + 1e-6)));
}

} // namespace

std::string claudeEntry(const IndexItem& item, std::size_t longestText)
{
    return item.nameOnly ? bareEntry(item)
                         : bareEntry(item) + ": " + cutTo(uncutText(*item.reading), longestText);
}

void fillClaudeIndex(Index& index, std::span<const IndexItem> items, const BudgetSettings& budgetSettings,
                     const AgentSettings& settings)
{
    const ClaudeSettings& own = ClaudeSettings::of(settings);
    std::vector<IndexLine> lines = ownLines(items, settings);
    if (budgetSettings.countsBuiltIns)
        addBuiltInLines(lines, items, settings);
    index.budget = spendBudget(lines, limitFor(budgetSettings, own), own);

    std::vector<std::string_view> sent;
    for (const IndexLine& line : lines) {
        if (line.builtIn != nullptr) {
            const Tokens lineFeed = &line == &lines.front() ? 0 : 1;
            index.builtIns.push_back(line.name);
            index.builtInTokens += lineFeed + line.builtIn->tokensWith(line.isWhole ? line.builtInLength : 0,
                                                                       budgetSettings.tokenizer);
            continue;
        }
        sent.emplace_back(line.isWhole ? line.whole : line.bare);
        if (line.item)
            index.entries.push_back(entryOf(line, *line.item, items[*line.item], own.longestText));
    }
    if (sent.size() > index.entries.size())
        index.joinedText = joined(sent, "\n");
}

double charactersInWindow(const BudgetSettings& budget, const ClaudeSettings& settings)
{
    const bool isOlder = budget.tokenizer == Tokenizer::Claude3 || settings.hasOlderModel;
    return static_cast<double>(budget.window) * (isOlder ? 4 : 3);
}

} // namespace skills
