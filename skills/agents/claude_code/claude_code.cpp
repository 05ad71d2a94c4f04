#include "skills/agents/claude_code/claude_code.h"

#include "skills/agents/claude_code/claude_code_built_ins.h"
#include "skills/agents/claude_code/claude_code_index.h"
#include "skills/agents/claude_code/claude_code_load.h"
#include "skills/agents/claude_code/claude_code_locations.h"
#include "skills/agents/plugin_layout.h"

#include <QRegularExpression>

#include <cmath>

namespace skills {
namespace {

/// A plugin's skill may write its name with the plugin's before it, or without.
std::string_view withoutPluginName(std::string_view name, const Placement& placement)
{
    const std::string prefix = placement.plugin.name + ':';
    return name.starts_with(prefix) ? name.substr(prefix.size()) : name;
}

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
              .search = {.entersDotFolders = true, .entersNodeModules = true},
              .searchesUpward = true,
              .fields = {"description", "when_to_use", "allowed-tools", "paths", "disable-model-invocation",
                         "user-invocable", "argument-hint", "arguments", "disallowed-tools", "model",
                         "effort", "context", "agent", "background", "shell", "hooks"},
              .unlistedSkillsShadow = false,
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
              .program = "claude",
              .package = "@anthropic-ai/claude-code",
          })
    {
    }

    Reading read(const SkillSource& source) const override { return readAsClaudeCode(source); }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view arguments) const override
    {
        return loadAsClaudeCode(source, reading, arguments);
    }

    InstalledSkills findInstalled(const FileTree& tree, const Installation& installation,
                                  const AgentSettings& settings) const override
    {
        return findClaudeSkills(tree, installation, ClaudeSettings::of(settings), facts().search);
    }

    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        return joinPath(claudeHome(installation), skills::nameOf(folder.path));
    }

    std::string nameOf(const Reading& reading, const Placement& placement) const override
    {
        if (!placement.isInPlugin())
            return placement.folderName;
        if (placement.kind == SkillKind::Command)
            return placement.plugin.name + ':' + placement.folderName;
        // Where the plugin points at the skill itself, and not at a folder of skills, its field names it.
        const bool isNamedByField = placement.file == skillFileName && reading.declaredNameIsText;
        return placement.plugin.name + ':' +
               pluginSkillName(isNamedByField ? withoutPluginName(reading.declaredName, placement)
                                              : placement.folderName);
    }

    std::string aliasOf(const Reading& reading, const Placement& placement,
                        const AgentSettings& settings) const override
    {
        static const QRegularExpression callable(R"(\A[\p{L}\p{M}\p{N}_.:-]+\z)");
        const std::string& declared = reading.declaredName;
        if (declared.empty() || !toQString(declared).contains(callable))
            return {};
        const std::string name = nameOf(reading, placement);
        std::string alias = declared;
        // In a plugin it takes the place of the name's last part.
        if (placement.isInPlugin())
            alias = name.substr(0, name.rfind(':') + 1).append(withoutPluginName(declared, placement));
        if (alias == name || isClaudesOwnName(alias, ClaudeSettings::of(settings).hasBundledSkills))
            return {};
        return alias;
    }

    bool switchesAlone(const Placement& placement) const override { return !placement.isInPlugin(); }

    std::string entry(const IndexItem& item) const override { return claudeEntry(item); }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        Index index = emptyIndex(budget.tokenizer);
        fillClaudeIndex(index, items, budget, settings);
        return index;
    }

    std::int64_t defaultWindow(Tokenizer tokenizer) const override
    {
        return tokenizer == Tokenizer::Claude3 ? 200'000 : facts().window;
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return readClaudeSettings(tree, installation);
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return claudeSwitchesPath(installation);
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        return withClaudeSwitches(std::move(text), wishes);
    }

    QString budgetSettingFor(std::int64_t needed, const BudgetSettings& settings) const override
    {
        const double fraction =
            std::ceil(1000 * static_cast<double>(needed) / charactersInWindow(settings)) / 1000;
        if (settings.fixedLimit || fraction > 1)
            return Tr::tr("Or raise the budget: set %1 to %2.").arg(claudeBudgetVariable).arg(needed);
        return Tr::tr("Or raise the budget: set skillListingBudgetFraction to %1, or %2 to %3.")
            .arg(fraction)
            .arg(claudeBudgetVariable)
            .arg(needed);
    }
};

} // namespace

const Agent& claudeCodeAgent()
{
    static const ClaudeCode agent;
    return agent;
}

} // namespace skills
