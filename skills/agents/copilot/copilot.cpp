#include "skills/agents/copilot/copilot.h"

#include "skills/agents/copilot/copilot_index.h"
#include "skills/agents/copilot/copilot_load.h"
#include "skills/agents/copilot/copilot_locations.h"
#include "skills/agents/copilot/copilot_reader.h"
#include "skills/agents/copilot/copilot_settings.h"

namespace skills {
namespace {

class Copilot : public Agent {
public:
    Copilot()
        : Agent({
              .id = "copilot",
              .title = "GitHub Copilot",
              .version = "1.0.102",
              .tokenizer = Tokenizer::O200k,
              .tokenizerIsStandIn = true,
              .window = 200'000,
              .wrapperTokens = {13, 11, 10},
              .folders = {{".github/skills", Scope::Project},
                          {".agents/skills", Scope::Project},
                          {".claude/skills", Scope::Project},
                          {".copilot/skills", Scope::Personal},
                          {".agents/skills", Scope::Personal},
                          {".claude/commands", Scope::Project, SkillKind::Command}},
              .search = {.depth = SearchRules::anyDepth, .entersNodeModules = true, .readsOwnFile = true},
              .searchesUpward = true,
              .fields = {"name", "description", "allowed-tools", "argument-hint", "user-invocable",
                         "disable-model-invocation"},
              .indexHeedsUnlisted = true,
              .isAdvisoryByDefault = true,
              .hidingField = {"disable-model-invocation"},
              .callPattern = "/%1",
              .budgetUnit = QT_TRANSLATE_NOOP("Tr", "characters"),
              .program = "copilot",
              .package = "@github/copilot",
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        Reading reading = copilot::read(source);
        // Built-in skills lose their names to other skills, but not to commands.
        if (source.kind == SkillKind::Command &&
            copilot::isBuiltIn(copilot::skillName(reading, source.folderName)))
            reading.visibility = Reading::Visibility::Hidden;
        return reading;
    }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view /*arguments*/) const override
    {
        return copilot::fullLoad(source, reading);
    }

    InstalledSkills findInstalled(const FileTree& tree, const Installation& installation,
                                  const AgentSettings& settings) const override
    {
        return copilot::findInstalled(*this, tree, installation, copilot::ownSettings(settings));
    }

    // With its home moved, it reads no other personal folder.
    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        if (installation.variable(copilot::homeVariable).empty())
            return Agent::personalFolder(folder, installation);
        return joinPath(copilot::homeOf(installation), "skills");
    }

    std::string nameOf(const Reading& reading, const Placement& placement) const override
    {
        return copilot::skillName(reading, placement.folderName);
    }

    std::string nameBeside(const std::string& name, const Placement& own,
                           const Placement& rival) const override
    {
        const bool bothStay =
            isPluginsSkill(own) && isPluginsSkill(rival) && own.plugin.id != rival.plugin.id;
        return bothStay ? withPlugin(name, own) : name;
    }

    AgentSettings::Switch switchOf(const AgentSettings& settings, const std::string& name,
                                   const Placement& placement) const override
    {
        if (isPluginsSkill(placement) && settings.byName.contains(withPlugin(name, placement)))
            return AgentSettings::Switch::Off;
        return Agent::switchOf(settings, name, placement);
    }

    std::string entry(const IndexItem& item) const override { return copilot::entryOf(item); }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        return copilot::fillIndex(emptyIndex(budget.tokenizer), items, budget, settings);
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return copilot::readSettings(tree, installation);
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return copilot::userSettingsPath(installation);
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        return copilot::withSwitches(std::move(text), wishes);
    }

    QString budgetSettingFor(std::int64_t needed, const BudgetSettings& /*settings*/) const override
    {
        return Tr::tr("Or raise the budget: set %1 to %2.").arg(copilot::budgetVariable).arg(needed);
    }

private:
    static bool isPluginsSkill(const Placement& placement)
    {
        return placement.isInPlugin() && placement.kind != SkillKind::Command;
    }

    static std::string withPlugin(const std::string& name, const Placement& placement)
    {
        return placement.plugin.name + ':' + name;
    }
};

} // namespace

const Agent& copilotAgent()
{
    static const Copilot agent;
    return agent;
}

} // namespace skills
