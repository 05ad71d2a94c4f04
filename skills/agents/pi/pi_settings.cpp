#include "skills/agents/pi/pi_settings.h"

#include "skills/agents/loader_parts.h"

namespace skills {

std::string piHome(const Installation& installation)
{
    const std::string moved = installation.variable("PI_CODING_AGENT_DIR");
    return pathFromSetting(moved.empty() ? "~/.pi/agent" : moved, installation.workingFolder(),
                           installation.home);
}

PiSettings readPiSettings(const FileTree& tree, const Installation& installation, Scope scope,
                          std::vector<FileProblem>& problems)
{
    const std::string folder =
        scope == Scope::Project ? joinPath(installation.workingFolder(), ".pi") : piHome(installation);
    return {scope, folder, readJsonObject(tree, joinPath(folder, "settings.json"), problems)};
}

} // namespace skills
