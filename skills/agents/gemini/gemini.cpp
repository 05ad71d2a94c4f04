#include "skills/agents/gemini/gemini.h"

#include "skills/agents/gemini/gemini_load.h"
#include "skills/agents/gemini/gemini_reader.h"
#include "skills/agents/gemini/gemini_settings.h"
#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

// Their entries hold the path of the program, which is counted as below /usr/local/lib/node_modules.
constexpr std::array bundledSkills{BundledSkill{"skill-creator", {154, 110, 96}},
                                   BundledSkill{"antigravity-support", {168, 125, 108}}};

class Gemini : public Agent {
public:
    Gemini()
        : Agent({
              .id = "gemini",
              .title = "Gemini CLI",
              .version = "0.72.0",
              .tokenizer = Tokenizer::O200k,
              .tokenizerIsStandIn = true,
              .window = 1'048'576,
              .wrapperTokens = {73, 52, 49},
              .folders = {{".agents/skills", Scope::Project},
                          {".gemini/skills", Scope::Project},
                          {".agents/skills", Scope::Personal},
                          {".gemini/skills", Scope::Personal}},
              .search = {.entersSkills = true, .readsOwnFile = true},
              .fields = {"name", "description"},
              .program = "gemini",
              .package = "@google/gemini-cli",
          })
    {
    }

    Reading read(const SkillSource& source) const override { return readAsGemini(source.document); }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view /*arguments*/) const override
    {
        return loadAsGemini(source, reading);
    }

    InstalledSkills findInstalled(const FileTree& tree, const Installation& installation,
                                  const AgentSettings& settings) const override
    {
        InstalledSkills installed = Agent::findInstalled(tree, installation, settings);
        // The last to load wins a name, and one that is off must not stand for a file that another has too.
        std::vector<InstalledPlugin> extensions = GeminiSettings::of(settings).extensions;
        std::ranges::reverse(extensions);
        std::ranges::stable_sort(extensions, std::greater(), &InstalledPlugin::isEnabled);
        for (const InstalledPlugin& extension : extensions) {
            installed.search(tree, {joinPath(extension.folder, "skills"), Scope::Plugin, SkillKind::Skill,
                                    facts().search, extension});
        }
        installed.removeRepeats(tree);
        return installed;
    }

    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        return joinPath(geminiHome(installation), folder.path);
    }

    std::string nameOf(const Reading& reading, const Placement& placement) const override
    {
        return reading.loaded ? reading.name : placement.folderName;
    }

    AgentSettings::Switch switchOf(const AgentSettings& settings, const std::string& name,
                                   const Placement& /*placement*/) const override
    {
        return GeminiSettings::of(settings).disables(name) ? AgentSettings::Switch::Off
                                                           : AgentSettings::Switch::On;
    }

    std::string entry(const IndexItem& item) const override
    {
        FullLoad description;
        appendWithExtensionVariables(description, item.reading->description, item.placement->plugin.folder);
        return skillElement(item.name, description.text, item.placement->path());
    }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        Index index = Agent::index(items, budget, settings);
        for (const BundledSkill& skill : bundledSkills) {
            if (!GeminiSettings::of(settings).disables(skill.name))
                addBundledSkill(index, skill, items, budget);
        }
        return index;
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return readGeminiSettings(tree, installation);
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return joinPath(installation.project, ".gemini/settings.json");
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        return withGeminiSwitches(text, wishes);
    }
};

} // namespace

const Agent& geminiAgent()
{
    static const Gemini agent;
    return agent;
}

} // namespace skills
