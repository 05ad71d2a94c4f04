#include "skills/agents/claude_code/claude_code.h"

#include "skills/agents/claude_code/claude_code_reader.h"
#include "skills/agents/loader_parts.h"
#include "skills/formats/json_edit.h"

#include <unicode/coll.h>

#include <cmath>
#include <numeric>

namespace skills {
namespace {

class ClaudeCode : public Agent {
public:
    ClaudeCode()
        : Agent({
              .id = "claude-code",
              .title = "Claude Code",
              .version = "2.1.358",
              .tokenizer = Tokenizer::Claude5,
              .window = 1'000'000,
              .wrapperTokens = {16, 13, 12},
              .folders = {{".claude/skills", Scope::Personal},
                          {".claude/skills", Scope::Project},
                          {".claude/commands", Scope::Personal, SkillKind::Command},
                          {".claude/commands", Scope::Project, SkillKind::Command}},
              .search = {.entersDotFolders = true},
              .searchesUpward = true,
              .fields = {"description", "when_to_use", "allowed-tools", "paths", "disable-model-invocation",
                         "user-invocable", "argument-hint", "arguments", "disallowed-tools", "model",
                         "effort", "context", "agent", "background", "shell", "hooks"},
              .readsPlugins = true,
              .replacesArguments = true,
              .hasNameOnlySwitch = true,
              .hidingField = {"disable-model-invocation"},
              .callPattern = "/%1",
              .keptAfterCompaction = 5000,
              .budgetUnit = QT_TRANSLATE_NOOP("Tr", "characters"),
              .budgetCaveat = QT_TRANSLATE_NOOP(
                  "Tr",
                  "This is what a new user gets: the skills that someone calls most keep their text first."),
          })
    {
    }

    Reading read(const SkillSource& source) const override { return readAsClaudeCode(source); }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view /*arguments*/) const override
    {
        const std::string_view text = source.document.text();
        const std::size_t first = spanWithin(text, trimmedStart(text.substr(reading.bodyBegin))).begin;
        const std::string_view body = text.substr(std::max(reading.bodyBegin, lineAt(text, first).begin));
        const bool isSingleFile = source.kind == SkillKind::Command && source.folder.empty();
        if (isSingleFile)
            return FullLoad{std::string(body)};
        return FullLoad{"Base directory for this skill: " + std::string(source.folder) + "\n\n" +
                        replaced(body, "${CLAUDE_SKILL_DIR}", source.folder)};
    }

    std::string nameOf(const Reading& /*reading*/, const Placement& placement) const override
    {
        return placement.isInPlugin() ? placement.plugin.name + ':' + placement.folderName
                                      : placement.folderName;
    }

    bool switchesAlone(const Placement& placement) const override { return !placement.isInPlugin(); }

    std::string entry(const IndexItem& item) const override
    {
        return item.nameOnly ? bareEntry(item) : bareEntry(item) + ": " + item.reading->description;
    }

    // Every name is charged first. Then each entry in turn gets its text if that still fits.
    Index index(std::span<const IndexItem> items, const BudgetSettings& settings,
                const AgentSettings& /*own*/) const override
    {
        Budget budget{.limit = limitFor(settings), .builtIns = settings.countsBuiltIns ? builtInWidth : 0};
        budget.used = budget.needed = budget.builtIns - (items.empty() ? 0 : 1);
        Index index = emptyIndex(settings.tokenizer);
        for (const std::size_t i : sortedOrder(items)) {
            IndexEntry& added = index.entries.emplace_back(
                IndexEntry{i, IndexEntry::Fate::NameOnly, entry(items[i]), bareEntry(items[i])});
            added.size = widthOf(added.needed) + 1;
            budget.needed += added.size;
            added.bareSize = widthOf(added.sent) + 1;
            budget.used += added.bareSize;
        }
        for (IndexEntry& listed : index.entries) {
            const std::int64_t extra = listed.size - listed.bareSize;
            if (extra > 0 && budget.used + extra > budget.limit)
                continue;
            budget.used += extra;
            listed.sent = listed.needed;
            listed.fate = IndexEntry::Fate::Whole;
        }
        index.budget = budget;
        return index;
    }

    std::int64_t defaultWindow(Tokenizer tokenizer) const override
    {
        return tokenizer == Tokenizer::Claude3 ? 200'000 : facts().window;
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        AgentSettings settings;
        const auto takeLimit = [&](const QString& text) {
            if (text.toLongLong() > 0)
                settings.budgetLimit = text.toLongLong();
        };
        if (const auto found = installation.environment.find(budgetVariable);
            found != installation.environment.end())
            takeLimit(toQString(found->second));
        // Later files override earlier ones.
        for (const std::string& path : {joinPath(installation.home, ".claude/settings.json"),
                                        joinPath(installation.project, ".claude/settings.json"),
                                        joinPath(installation.project, ".claude/settings.local.json")}) {
            const QJsonObject json = readJsonObject(tree, path, settings.problems);
            const QJsonObject overrides = json["skillOverrides"].toObject();
            for (auto it = overrides.begin(); it != overrides.end(); ++it) {
                const QString value = it->toString();
                settings.byName[it.key().toStdString()] =
                    value == "name-only"                               ? AgentSettings::Switch::NameOnly
                    : value == "off" || value == "user-invocable-only" ? AgentSettings::Switch::Off
                                                                       : AgentSettings::Switch::On;
            }
            if (const double fraction = json["skillListingBudgetFraction"].toDouble();
                fraction > 0 && fraction <= 1)
                settings.budgetFraction = fraction;
            takeLimit(json["env"][QLatin1String(budgetVariable)].toVariant().toString());
        }
        return settings;
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return joinPath(installation.project, absolutePath(installation.project) == installation.home
                                                  ? ".claude/settings.json"
                                                  : ".claude/settings.local.json");
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        constexpr std::array words{"on", "name-only", "off"};
        for (const SwitchWish& wish : wishes)
            text = setJsonMember(text, {"skillOverrides", wish.name},
                                 words.at(static_cast<std::size_t>(wish.setting)));
        return text;
    }

    QString budgetSettingFor(std::int64_t needed, const BudgetSettings& settings) const override
    {
        const double fraction =
            std::ceil(1000 * static_cast<double>(needed) / charactersInWindow(settings)) / 1000;
        if (settings.fixedLimit || fraction > 1)
            return Tr::tr("Or raise the budget: set %1 to %2.").arg(budgetVariable).arg(needed);
        return Tr::tr("Or raise the budget: set skillListingBudgetFraction to %1, or %2 to %3.")
            .arg(fraction)
            .arg(budgetVariable)
            .arg(needed);
    }

private:
    static constexpr std::int64_t builtInWidth = 6450;
    static constexpr const char* budgetVariable = "SLASH_COMMAND_TOOL_CHAR_BUDGET";

    /// Skills come first, then commands, plugins' commands and plugins' skills.
    static int groupOf(const IndexItem& item)
    {
        const bool isCommand = item.placement->kind == SkillKind::Command;
        if (item.placement->isInPlugin())
            return isCommand ? 2 : 3;
        return isCommand ? 1 : 0;
    }

    static std::string bareEntry(const IndexItem& item)
    {
        const std::string& declared = item.reading->declaredName;
        const bool showsDeclared = !declared.empty() && declared != item.name && groupOf(item) == 0 &&
                                   std::ranges::all_of(declared, [](char c) {
                                       return isAsciiAlphanumeric(c) || contains("-_.:", c);
                                   });
        return "- " + item.name + (showsDeclared ? " (" + declared + ")" : "");
    }

    static std::int64_t widthOf(std::string_view text)
    {
        return static_cast<std::int64_t>(displayWidth(text));
    }

    static double charactersInWindow(const BudgetSettings& settings)
    {
        return static_cast<double>(settings.window) * (settings.tokenizer == Tokenizer::Claude3 ? 4 : 3);
    }

    static std::int64_t limitFor(const BudgetSettings& settings)
    {
        const double share = charactersInWindow(settings) * settings.fraction.value_or(0.01);
        return settings.fixedLimit.value_or(static_cast<std::int64_t>(std::floor(share + 1e-6)));
    }

    static std::vector<std::size_t> sortedOrder(std::span<const IndexItem> items)
    {
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::Collator> collator(
            icu::Collator::createInstance(icu::Locale::getRoot(), status));
        std::vector<std::size_t> order(items.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, [&](std::size_t a, std::size_t b) {
            if (groupOf(items[a]) != groupOf(items[b]))
                return groupOf(items[a]) < groupOf(items[b]);
            return collator->compareUTF8(items[a].name, items[b].name, status) == UCOL_LESS;
        });
        return order;
    }
};

} // namespace

const Agent& claudeCodeAgent()
{
    static const ClaudeCode agent;
    return agent;
}

} // namespace skills
