#include "skills/agents/codex_config.h"

#include "skills/document/tr.h"

#include <toml++/toml.h>

namespace skills {

std::string codexConfigPath(const Installation& installation)
{
    return joinPath(installation.home, ".codex/config.toml");
}

AgentSettings readCodexConfig(const FileTree& tree, const Installation& installation)
{
    AgentSettings settings;
    const std::string path = codexConfigPath(installation);
    const FileContents contents = tree.read(path);
    if (!contents.ok() && !contents.isMissing)
        settings.problems.push_back({path, 1, Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    try {
        const toml::table config = toml::parse(contents.bytes);
        const toml::array* tables = config["skills"]["config"].as_array();
        for (std::size_t i = 0; tables != nullptr && i < tables->size(); ++i) {
            const toml::node_view table(tables->get(i));
            const auto state = table["enabled"].value_or(true) ? AgentSettings::Switch::On : AgentSettings::Switch::Off;
            if (const auto file = table["path"].value<std::string>())
                settings.byPath[tree.realPath(*file)] = state;
            else if (const auto name = table["name"].value<std::string>())
                settings.byName[*name] = state;
        }
    } catch (const toml::parse_error& error) {
        settings.problems.push_back({path, static_cast<int>(error.source().begin.line), Tr::tr("The file is not valid TOML: %1.").arg(toQString(error.description()))});
    }
    return settings;
}

} // namespace skills
