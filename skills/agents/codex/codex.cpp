#include "skills/agents/codex/codex.h"

#include "skills/agents/codex/codex_budget.h"
#include "skills/agents/codex/codex_index.h"
#include "skills/agents/codex/codex_reader.h"
#include "skills/agents/codex/codex_switches.h"
#include "skills/base/tr.h"

namespace skills {
namespace {

const CodexSetup& setupIn(const AgentSettings& settings)
{
    static const CodexSetup none;
    const auto* setup = std::any_cast<CodexSetup>(&settings.own);
    return setup != nullptr ? *setup : none;
}

AgentSettings::Switch switchFrom(bool isEnabled)
{
    return isEnabled ? AgentSettings::Switch::On : AgentSettings::Switch::Off;
}

class Codex : public Agent {
public:
    Codex(std::string_view id, const char* title, bool sendsDescriptions)
        : Agent({
              .id = id,
              .title = title,
              .version = "0.177.4",
              .tokenizer = Tokenizer::O200k,
              .window = 272'000,
              .folders = {{".codex/skills", Scope::Project},
                          {".agents/skills", Scope::Project},
                          {".codex/skills", Scope::Personal},
                          {".agents/skills", Scope::Personal}},
              .search = {.depth = 6,
                         .entersSkills = true,
                         .entersNodeModules = true,
                         .followsLinkedFile = false,
                         .readsOwnFile = true},
              .searchesUpward = true,
              .fields = {"name", "description"},
              .readsCard = true,
              .allowsSharedNames = true,
              .sendsDescriptions = sendsDescriptions,
              .isCheckedByDefault = !sendsDescriptions,
              .hidingField = {"policy.allow_implicit_invocation", false, true},
              .callPattern = "$%1",
              .budgetUnit = QT_TRANSLATE_NOOP("Tr", "tokens at 4 bytes each"),
              .program = "codex",
              .package = "@openai/codex",
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        Reading reading = readAsCodex(source);
        if (facts().sendsDescriptions && characterCount(reading.description) > longestCodexDescription) {
            reading.cutAt = longestCodexDescription - 3;
            reading.cutText =
                reading.description.substr(firstCharacters(reading.description, reading.cutAt).size());
        }
        return reading;
    }

    InstalledSkills findInstalled(const FileTree& tree, const Installation& /*installation*/,
                                  const AgentSettings& settings) const override
    {
        return searchCodexRoots(tree, setupIn(settings).roots);
    }

    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        return folder.path == ".codex/skills" ? joinPath(codexHome(installation), "skills")
                                              : Agent::personalFolder(folder, installation);
    }

    std::string nameOf(const Reading& reading, const Placement& placement) const override
    {
        const std::string name = collapsed(Agent::nameOf(reading, placement));
        return placement.isInPlugin() ? placement.plugin.name + ':' + name : name;
    }

    AgentSettings::Switch switchOf(const AgentSettings& settings, const std::string& name,
                                   const Placement& placement) const override
    {
        return switchFrom(setupIn(settings).config.enables(name, placement.realFile));
    }

    std::string entry(const IndexItem& item) const override
    {
        return codexEntry(item, facts().sendsDescriptions);
    }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        const CodexSetup& setup = setupIn(settings);
        return codexIndex(items, budget, setup, facts().sendsDescriptions || !setup.config.omitsDescriptions);
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        AgentSettings settings;
        CodexSetup setup{.config = readCodexConfig(tree, installation, settings.problems)};
        setup.roots = codexRoots(tree, installation, setup.config, facts().search, settings.problems);
        for (const CodexSkillRule& rule : setup.config.rules) {
            if (rule.realFile.empty())
                settings.byName[rule.name] = switchFrom(rule.isEnabled);
            else
                settings.byPath[rule.realFile] = switchFrom(rule.isEnabled);
        }
        settings.window = setup.config.window;
        settings.budgetLimit = setup.config.budgetLimit;
        settings.own = std::move(setup);
        return settings;
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return codexConfigPath(installation);
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& tree) const override
    {
        return withCodexSwitches(text, wishes, tree);
    }

    QString budgetSettingFor(std::int64_t needed, const BudgetSettings& settings) const override
    {
        if (settings.fixedLimit)
            return Tr::tr("Or raise “skills.max_context_tokens” in config.toml to %1. It stops at %2.")
                .arg(grouped(needed), grouped(highestCodexBudget));
        return Tr::tr("Or use a model with a window of at least %1 tokens: the budget is 2% of it.")
            .arg(grouped(needed * 50));
    }
};

} // namespace

const Agent& codexAgent()
{
    static const Codex agent("codex", "Codex", false);
    return agent;
}

const Agent& codexWithDescriptionsAgent()
{
    static const Codex agent("codex-descriptions", QT_TRANSLATE_NOOP("Tr", "Codex with descriptions"), true);
    return agent;
}

} // namespace skills
