#include "skills/agents/codex/codex_index.h"

#include "skills/agents/codex/codex_aliases.h"
#include "skills/agents/codex/codex_budget.h"

#include <cmath>

namespace skills {
namespace {

using TokenCounts = std::array<Tokens, allTokenizers.size()>;

constexpr TokenCounts bareWrapperTokens{111, 81, 77};
constexpr TokenCounts describedWrapperTokens{114, 84, 80};
constexpr TokenCounts aliasLineTokens{9, 8, 8}; // without the path

// A description's first words can be much denser than the rest, and are often all that the budget leaves.
constexpr std::size_t openingBytes = 64;

struct CodexBuiltIn {
    std::string_view name;
    std::size_t descriptionBytes;
    TokenCounts descriptionTokens;
    TokenCounts openingTokens;
};

constexpr std::array codexBuiltIns{
    CodexBuiltIn{"imagegen", 570, {175, 122, 110}, {21, 14, 12}},
    CodexBuiltIn{"openai-docs", 624, {196, 141, 126}, {26, 24, 20}},
    CodexBuiltIn{"skill-creator", 106, {31, 20, 17}, {21, 15, 12}},
    CodexBuiltIn{"skill-installer", 225, {71, 54, 50}, {25, 19, 15}},
};

/// The index lists these in turn.
enum class Group { BuiltIn, Managed, Project, Personal };

/// One of the items, or a built-in skill.
struct Listed {
    Group group;
    std::string name;
    std::string realFile;
    std::string description;
    std::size_t searchOrder = 0; // of its folder
    std::string folder;
    std::string file; // below it
    std::size_t item = 0;
    const CodexBuiltIn* builtIn = nullptr;
};

Tokens countFor(const TokenCounts& counts, Tokenizer tokenizer)
{
    return counts.at(static_cast<std::size_t>(tokenizer));
}

std::string withinLimit(const std::string& description)
{
    if (characterCount(description) <= longestCodexDescription)
        return description;
    return std::string(firstCharacters(description, longestCodexDescription - 3)) + "...";
}

Group groupOf(Scope scope)
{
    if (scope == Scope::Managed)
        return Group::Managed;
    return scope == Scope::Project ? Group::Project : Group::Personal;
}

std::vector<Listed> listItems(std::span<const IndexItem> items, const CodexSetup& setup)
{
    std::vector<Listed> all;
    std::map<std::optional<std::size_t>, std::string> libraryFolders;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Placement& placement = *items[i].placement;
        const auto root = std::ranges::find(
            setup.roots, placement.skillsFolder, [](const CodexRoot& own) -> auto& { return own.root.path; });
        // Skills that are not installed count as if they shared one folder.
        const std::string& folder =
            root != setup.roots.end()
                ? root->realPath
                : libraryFolders.try_emplace(placement.rank, placement.skillsFolder).first->second;
        all.push_back({groupOf(placement.scope), items[i].name, placement.realFile,
                       withinLimit(items[i].reading->description),
                       static_cast<std::size_t>(root - setup.roots.begin()), folder, placement.file, i});
    }
    return all;
}

void addBuiltIns(std::vector<Listed>& all, const CodexSetup& setup)
{
    const auto root = std::ranges::find(setup.roots, true, &CodexRoot::holdsBuiltIns);
    const std::string folder = root != setup.roots.end() ? root->realPath : "~/.codex/skills/.system";
    for (const CodexBuiltIn& builtIn : codexBuiltIns) {
        const std::string name(builtIn.name);
        const std::string file = joinPath(name, skillFileName);
        // Only the length of the description is known, and only that bears on the budget.
        if (setup.config.enables(name, joinPath(folder, file)))
            all.push_back({Group::BuiltIn, name, "", std::string(builtIn.descriptionBytes, 'x'),
                           static_cast<std::size_t>(root - setup.roots.begin()), folder, file, 0, &builtIn});
    }
}

CodexAliases aliasesFor(std::vector<Listed> all)
{
    std::ranges::stable_sort(all, {}, &Listed::searchOrder);
    std::vector<std::string> folders;
    for (Listed& listed : all)
        folders.push_back(std::move(listed.folder));
    return CodexAliases(folders);
}

Tokens wrapperTokensFor(const CodexAliases& aliases, Tokenizer tokenizer, bool withDescriptions)
{
    Tokens tokens = countFor(withDescriptions ? describedWrapperTokens : bareWrapperTokens, tokenizer);
    for (const std::string& folder : aliases.folders())
        tokens += countFor(aliasLineTokens, tokenizer) + countTokens(folder, tokenizer);
    return tokens;
}

Tokens shareOf(Tokens tokens, std::size_t part, std::size_t whole)
{
    return std::llround(static_cast<double>(tokens) * static_cast<double>(part) / static_cast<double>(whole));
}

/// With its line feed. Where the description is cut, this is an estimate.
Tokens tokensOf(const CodexBuiltIn& builtIn, const CodexLine& line, Tokenizer tokenizer)
{
    const Tokens opening = countFor(builtIn.openingTokens, tokenizer);
    const Tokens rest = countFor(builtIn.descriptionTokens, tokenizer) - opening;
    const std::size_t keptOfOpening = std::min(line.keptBytes, openingBytes);
    return countTokens(line.text(0) + '\n', tokenizer) + shareOf(opening, keptOfOpening, openingBytes) +
           shareOf(rest, line.keptBytes - keptOfOpening, builtIn.descriptionBytes - openingBytes);
}

IndexEntry entryOf(std::size_t item, const CodexLine& line)
{
    IndexEntry entry{.item = item,
                     .needed = line.text(line.description.size()),
                     .sent = line.isDropped ? "" : line.text(line.keptBytes),
                     .size = line.cost(line.description.size()),
                     .bareSize = line.cost(0)};
    if (line.isDropped) {
        entry.fate = IndexEntry::Fate::Dropped;
    } else if (line.keptBytes < line.description.size()) {
        entry.fate = line.keptBytes > 0 ? IndexEntry::Fate::Cut : IndexEntry::Fate::NameOnly;
        entry.keptCharacters = characterCount(std::string_view(line.description).substr(0, line.keptBytes));
    }
    return entry;
}

} // namespace

std::string codexEntry(const IndexItem& item, bool withDescription)
{
    const CodexLine line{item.name, withinLimit(item.reading->description), "r0/" + item.placement->file};
    return line.text(withDescription ? line.description.size() : 0);
}

Index codexIndex(std::span<const IndexItem> items, const BudgetSettings& settings, const CodexSetup& setup,
                 bool withDescriptions)
{
    std::vector<Listed> all = listItems(items, setup);
    if (settings.countsBuiltIns && setup.config.hasBuiltIns)
        addBuiltIns(all, setup);
    const CodexAliases aliases = aliasesFor(all);
    std::ranges::stable_sort(
        all, {}, [](const Listed& listed) { return std::tie(listed.group, listed.name, listed.realFile); });

    std::vector<CodexLine> lines;
    for (const Listed& listed : all)
        lines.push_back({listed.name, withDescriptions ? listed.description : "",
                         aliases.shorten(joinPath(listed.folder, listed.file))});
    const std::int64_t tableCost = aliases.cost(withDescriptions);
    Budget budget{.limit = settings.fixedLimit.value_or(settings.window * 2 / 100),
                  .needed = tableCost,
                  .used = tableCost};
    fitCodexLines(lines, budget.limit - budget.used);

    Index index{.wrapperTokens = wrapperTokensFor(aliases, settings.tokenizer, withDescriptions)};
    for (std::size_t i = 0; i < all.size(); ++i) {
        const CodexLine& line = lines[i];
        const std::int64_t size = line.cost(line.description.size());
        budget.needed += size;
        budget.used += line.isDropped ? 0 : line.cost(line.keptBytes);
        if (all[i].builtIn == nullptr) {
            index.entries.push_back(entryOf(all[i].item, line));
            continue;
        }
        budget.builtIns += size;
        if (!line.isDropped) {
            index.builtIns.push_back(all[i].builtIn->name);
            index.builtInTokens += tokensOf(*all[i].builtIn, line, settings.tokenizer);
        }
    }
    index.budget = budget;
    return index;
}

} // namespace skills
