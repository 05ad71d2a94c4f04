#include "skills/agents/plugins.h"

#include "skills/agents/loader_parts.h"

#include <QJsonArray>

namespace skills {
namespace {

std::vector<std::string> manifestPaths(const QJsonValue& value, const std::string& folder)
{
    std::vector<std::string> paths;
    for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (item.isString())
            paths.push_back(normalPath(joinPath(folder, item.toString().toStdString())));
    }
    return paths;
}

Plugin pluginFrom(const QJsonObject& manifest, const std::string& folder)
{
    Plugin plugin{manifest["name"].toString(toQString(nameOf(folder))).toStdString(), "", folder,
                  manifestPaths(manifest["skills"], folder), manifestPaths(manifest["commands"], folder)};
    plugin.skillFolders.push_back(joinPath(folder, "skills"));
    plugin.commandPaths.push_back(joinPath(folder, "commands"));
    return plugin;
}

} // namespace

std::vector<Plugin> readPlugins(const FileTree& tree, const std::string& folder,
                                const std::string& absoluteFolder, std::vector<FileProblem>& problems)
{
    std::vector<Plugin> plugins;
    const QJsonObject marketplace =
        readJsonObject(tree, joinPath(folder, ".claude-plugin/marketplace.json"), problems);
    const std::string base =
        joinPath(absoluteFolder, marketplace["metadata"]["pluginRoot"].toString().toStdString());
    for (const auto& item : marketplace["plugins"].toArray()) {
        const QJsonObject listed = item.toObject();
        // Any other source is a repository elsewhere.
        if (!listed["source"].isString())
            continue;
        const std::string source = listed["source"].toString().toStdString();
        plugins.push_back(pluginFrom(
            listed, normalPath(joinPath(source.starts_with("./") ? absoluteFolder : base, source))));
        plugins.back().marketplace =
            marketplace["name"].toString(toQString(nameOf(absoluteFolder))).toStdString();
    }
    const std::string manifest = joinPath(folder, ".claude-plugin/plugin.json");
    if (tree.entry(manifest).kind == FileKind::File)
        plugins.push_back(pluginFrom(readJsonObject(tree, manifest, problems), absoluteFolder));
    return plugins;
}

std::optional<Plugin> pluginAround(const FileTree& tree, const std::string& path)
{
    std::vector<FileProblem> ignored;
    for (std::string folder = path; parentOf(folder) != folder;) {
        folder = std::string(parentOf(folder));
        // A plugin's own manifest comes last, and names it.
        const std::vector<Plugin> plugins = readPlugins(tree, folder, folder, ignored);
        const auto own = std::find_if(plugins.rbegin(), plugins.rend(),
                                      [&](const Plugin& plugin) { return isWithin(path, plugin.folder); });
        if (own != plugins.rend())
            return *own;
    }
    return std::nullopt;
}

} // namespace skills
