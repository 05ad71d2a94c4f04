#include "skills/agents/opencode/opencode.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/opencode/opencode_places.h"
#include "skills/agents/opencode/opencode_reader.h"
#include "skills/agents/opencode/opencode_settings.h"

namespace skills {
namespace {

constexpr std::string_view movableFolder = ".config/opencode/";
constexpr BundledSkill customizeSkill{"customize-opencode", {180, 136, 121}};
constexpr std::size_t mostFilesInLoad = 10;

class OpenCode : public Agent {
public:
    OpenCode()
        : Agent({
              .id = "opencode",
              .title = "OpenCode",
              .version = "1.19.5",
              .tokenizer = Tokenizer::O200k,
              .tokenizerIsStandIn = true,
              .window = 200'000,
              .wrapperTokens = {57, 38, 35},
              .folders = {{".opencode/skills", Scope::Project},
                          {".opencode/skill", Scope::Project},
                          {".config/opencode/skills", Scope::Personal},
                          {".config/opencode/skill", Scope::Personal},
                          {".agents/skills", Scope::Project},
                          {".claude/skills", Scope::Project},
                          {".agents/skills", Scope::Personal},
                          {".claude/skills", Scope::Personal}},
              .search = {.depth = SearchRules::anyDepth,
                         .entersDotFolders = true,
                         .entersSkills = true,
                         .entersNodeModules = true,
                         .readsOwnFile = true},
              .searchesUpward = true,
              .fields = {"name", "description"},
              .isAdvisoryByDefault = true,
              .program = "opencode",
              .package = "opencode-ai",
          })
    {
    }

    Reading read(const SkillSource& source) const override { return readAsOpenCode(source.document); }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view /*arguments*/) const override
    {
        std::vector<std::string> files;
        for (const std::string& file : source.fileNames) {
            if (skills::nameOf(file) != skillFileName && files.size() < mostFilesInLoad)
                files.push_back("<file>" + joinPath(source.folder, file) + "</file>");
        }
        const std::string_view body =
            trimmed(std::string_view(source.document.text()).substr(reading.bodyBegin));
        return FullLoad{"<skill_content name=\"" + reading.name + "\">\n# Skill: " + reading.name + "\n\n" +
                        std::string(body) +
                        "\n\nBase directory for this skill: " + std::string(source.folder) +
                        "\n\n<skill_files>\n" + joined(files, "\n") + "\n</skill_files>\n</skill_content>"};
    }

    InstalledSkills findInstalled(const FileTree& tree, const Installation& installation,
                                  const AgentSettings& settings) const override
    {
        return findOpenCodeSkills(tree, installation, facts().search, OpenCodeSettings::of(settings).paths);
    }

    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        if (folder.path.starts_with(movableFolder))
            return joinPath(openCodeHome(installation), folder.path.substr(movableFolder.size()));
        return Agent::personalFolder(folder, installation);
    }

    std::string nameOf(const Reading& reading, const Placement& placement) const override
    {
        return reading.loaded ? reading.name : placement.folderName;
    }

    AgentSettings::Switch switchOf(const AgentSettings& settings, const std::string& name,
                                   const Placement& /*placement*/) const override
    {
        return OpenCodeSettings::of(settings).denies(name) ? AgentSettings::Switch::Off
                                                           : AgentSettings::Switch::On;
    }

    std::string entry(const IndexItem& item) const override
    {
        const QString location = toQString(item.placement->path()).toHtmlEscaped().replace('\'', "&#39;");
        return skillElement(item.name, item.reading->description, location.toStdString());
    }

    Index index(std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings) const override
    {
        Index index = Agent::index(items, budget, settings);
        std::ranges::stable_sort(index.entries, collatesBefore, [&](const IndexEntry& entry) {
            return std::string_view(items[entry.item].name);
        });
        if (!OpenCodeSettings::of(settings).denies(customizeSkill.name))
            addBundledSkill(index, customizeSkill, items, budget);
        return index;
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return readOpenCodeSettings(tree, installation);
    }

    std::string switchesPath(const Installation& installation) const override
    {
        return joinPath(installation.project, "opencode.json");
    }

    std::string withSwitches(std::string text, std::span<const SwitchWish> wishes,
                             const FileTree& /*tree*/) const override
    {
        return withOpenCodeSwitches(std::move(text), wishes);
    }
};

} // namespace

const Agent& openCodeAgent()
{
    static const OpenCode agent;
    return agent;
}

} // namespace skills
