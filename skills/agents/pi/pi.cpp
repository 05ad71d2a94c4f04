#include "skills/agents/pi/pi.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/pi/pi_locations.h"
#include "skills/agents/pi/pi_reader.h"
#include "skills/agents/pi/pi_search.h"
#include "skills/agents/pi/pi_settings.h"

namespace skills {
namespace {

class Pi : public Agent {
public:
    Pi()
        : Agent({
              .id = "pi",
              .title = "Pi",
              .version = "1.12.0",
              .window = 200'000,
              .wrapperTokens = {105, 73, 65},
              .folders = {{".pi/skills", Scope::Project, SkillKind::Skill, true},
                          {".agents/skills", Scope::Project},
                          {".pi/agent/skills", Scope::Personal, SkillKind::Skill, true},
                          {".agents/skills", Scope::Personal}},
              .search = piSearchRules(),
              .searchesUpward = true,
              .fields = {"name", "description", "disable-model-invocation"},
              .offSkillKeepsName = false,
              .hidingField = {"disable-model-invocation"},
              .callPattern = "/skill:%1",
              .program = "pi",
              .package = "@earendil-works/pi-coding-agent",
          })
    {
    }

    Reading read(const SkillSource& source) const override { return readAsPi(source); }

    std::optional<FullLoad> fullLoad(const SkillSource& source, const Reading& reading,
                                     std::string_view arguments) const override
    {
        // Only a person's call has arguments. The model reads the file.
        if (!reading.loaded || trimmed(arguments).empty())
            return std::nullopt;
        return piCall(source, reading, trimmed(arguments));
    }

    AgentSettings readSettings(const FileTree& tree, const Installation& installation) const override
    {
        return resolvePiSkills(tree, installation);
    }

    InstalledSkills findInstalled(const FileTree& /*tree*/, const Installation& /*installation*/,
                                  const AgentSettings& settings) const override
    {
        const auto* installed = std::any_cast<InstalledSkills>(&settings.own);
        return installed != nullptr ? *installed : InstalledSkills{};
    }

    std::string personalFolder(const SkillsFolder& folder, const Installation& installation) const override
    {
        return folder.path == ".pi/agent/skills" ? joinPath(piHome(installation), "skills")
                                                 : Agent::personalFolder(folder, installation);
    }

    std::string entry(const IndexItem& item) const override
    {
        return skillElement(escaped(item.name), escaped(item.reading->description),
                            escaped(item.placement->path()));
    }

private:
    static std::string escaped(std::string_view text)
    {
        return toQString(text).toHtmlEscaped().replace('\'', "&apos;").toStdString();
    }
};

} // namespace

const Agent& piAgent()
{
    static const Pi agent;
    return agent;
}

} // namespace skills
