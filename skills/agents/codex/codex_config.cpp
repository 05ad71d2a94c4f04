#include "skills/agents/codex/codex_config.h"

#include "skills/agents/loader_parts.h"
#include "skills/base/tr.h"

#include <toml++/toml.h>

namespace skills {
namespace {

toml::table readToml(const FileTree& tree, const std::string& path, std::vector<FileProblem>& problems)
{
    const FileContents contents = tree.read(path);
    if (!contents.ok() && !contents.isMissing)
        problems.push_back({path, 1, Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    try {
        return toml::parse(contents.bytes);
    } catch (const toml::parse_error& error) {
        problems.push_back({path, static_cast<int>(error.source().begin.line),
                            Tr::tr("The file is not valid TOML: %1.").arg(toQString(error.description()))});
        return {};
    }
}

/// Tables are merged, and any other value is replaced.
void layOver(toml::table& lower, const toml::table& upper)
{
    for (const auto& [key, value] : upper) {
        toml::table* inner = lower[key].as_table();
        if (inner != nullptr && value.is_table())
            layOver(*inner, *value.as_table());
        else
            lower.insert_or_assign(key, value);
    }
}

std::vector<std::string> rootMarkers(const toml::table& config)
{
    const toml::array* listed = config["project_root_markers"].as_array();
    if (listed == nullptr)
        return {".git"};
    std::vector<std::string> markers;
    for (const toml::node& item : *listed) {
        if (const auto marker = item.value<std::string>())
            markers.push_back(*marker);
    }
    return markers;
}

std::vector<std::string> foldersUpToMarker(const FileTree& tree, const std::string& working,
                                           const std::vector<std::string>& markers)
{
    std::vector<std::string> folders{working};
    const auto isHere = [&](const std::string& marker) {
        return tree.entry(joinPath(folders.back(), marker)).exists();
    };
    while (std::ranges::none_of(markers, isHere)) {
        if (parentOf(folders.back()) == folders.back())
            return {working};
        std::string above(parentOf(folders.back()));
        folders.push_back(std::move(above));
    }
    return folders;
}

/// What is said of the folder itself counts before what is said of the project's root.
bool isTrusted(const FileTree& tree, const toml::table& config, const std::string& folder,
               const std::string& root)
{
    for (const std::string& key : {tree.realPath(folder), folder, tree.realPath(root), root}) {
        if (const auto level = config["projects"][key]["trust_level"].value<std::string>())
            return *level == "trusted";
    }
    return false;
}

std::vector<CodexSkillRule> skillRules(const FileTree& tree, const toml::table& config,
                                       const Installation& installation)
{
    std::vector<CodexSkillRule> rules;
    const toml::array* tables = config["skills"]["config"].as_array();
    for (std::size_t i = 0; tables != nullptr && i < tables->size(); ++i) {
        const toml::node_view table(tables->get(i));
        const auto path = table["path"].value<std::string>();
        const auto name = table["name"].value<std::string>();
        CodexSkillRule rule{.isEnabled = table["enabled"].value_or(true)};
        if (path && !name)
            rule.realFile = tree.realPath(pathFromSetting(*path, codexHome(installation), installation.home));
        else if (name && !path)
            rule.name = trimmed(*name);
        else
            continue;
        rules.push_back(std::move(rule));
    }
    return rules;
}

std::map<std::string, bool> configuredPlugins(const toml::table& config)
{
    std::map<std::string, bool> plugins;
    const toml::table* listed = config["plugins"].as_table();
    if (listed == nullptr)
        return plugins;
    const bool hasFeature = config["features"]["plugins"].value_or(true);
    for (const auto& [id, plugin] : *listed)
        plugins.emplace(id.str(), hasFeature && toml::node_view(plugin)["enabled"].value_or(true));
    return plugins;
}

} // namespace

bool CodexConfig::enables(const std::string& name, const std::string& realFile) const
{
    const auto last = std::find_if(rules.rbegin(), rules.rend(),
                                   [&](const CodexSkillRule& rule) { return rule.fits(name, realFile); });
    return sendsIndex && (last == rules.rend() || last->isEnabled);
}

std::string codexHome(const Installation& installation)
{
    return installation.folderFrom("CODEX_HOME", ".codex");
}

std::string codexConfigPath(const Installation& installation)
{
    return joinPath(codexHome(installation), "config.toml");
}

CodexConfig readCodexConfig(const FileTree& tree, const Installation& installation,
                            std::vector<FileProblem>& problems)
{
    const toml::table user = readToml(tree, codexConfigPath(installation), problems);
    toml::table machine = readToml(tree, installation.systemPath("codex/config.toml"), problems);
    layOver(machine, user);

    CodexConfig config{
        .home = codexHome(installation),
        .projectFolders = foldersUpToMarker(tree, installation.workingFolder(), rootMarkers(machine)),
        .rules = skillRules(tree, user, installation), // those in any other file are ignored
    };
    toml::table all = machine;
    for (auto folder = config.projectFolders.rbegin(); folder != config.projectFolders.rend(); ++folder) {
        const std::string own = joinPath(*folder, ".codex");
        if (own != config.home && isTrusted(tree, machine, *folder, config.projectFolders.back()))
            layOver(all, readToml(tree, joinPath(own, "config.toml"), problems));
    }
    layOver(all, readToml(tree, installation.systemPath("codex/managed_config.toml"), problems));

    config.plugins = configuredPlugins(all);
    if (const auto window = all["model_context_window"].value_or<std::int64_t>(0); window > 0)
        config.window = window;
    if (const auto limit = all["skills"]["max_context_tokens"].value_or<std::int64_t>(0); limit > 0)
        config.budgetLimit = std::min(limit, highestCodexBudget);
    config.omitsDescriptions = all["features"]["omit_skill_descriptions"].value_or(true);
    config.hasBuiltIns = all["skills"]["bundled"]["enabled"].value_or(true);
    config.sendsIndex = all["skills"]["include_instructions"].value_or(true);
    return config;
}

} // namespace skills
