#include "skills/agents/plugins.h"

#include "skills/agents/loader_parts.h"

#include <QJsonArray>

namespace skills {
namespace {

constexpr std::string_view manifestFile = ".claude-plugin/plugin.json";

std::vector<std::string> writtenPaths(const QJsonValue& value)
{
    std::vector<std::string> paths;
    for (const auto& item : value.isArray() ? value.toArray() : QJsonArray{value}) {
        if (item.isString())
            paths.push_back(item.toString().toStdString());
    }
    // Commands may also be a map from a name to its file.
    for (const auto& command : value.toObject()) {
        if (const QJsonValue source = command.toObject().value("source"); source.isString())
            paths.push_back(source.toString().toStdString());
    }
    return paths;
}

void addPaths(std::vector<std::string>& paths, const QJsonValue& value, const std::string& folder)
{
    for (const std::string& written : writtenPaths(value)) {
        std::string path = normalPath(joinPath(folder, written));
        if (isWithin(path, folder) && !holds(paths, path))
            paths.push_back(std::move(path));
    }
}

bool hasBadPath(const QJsonObject& manifest)
{
    return !std::ranges::all_of(writtenPaths(manifest["skills"]), isManifestPath) ||
           !std::ranges::all_of(writtenPaths(manifest["commands"]), isManifestPath);
}

bool listsParts(const QJsonObject& entry)
{
    return std::ranges::any_of(std::array{"skills", "commands", "agents", "hooks", "outputStyles"},
                               [&](const char* key) { return entry.contains(key); });
}

std::vector<std::string> skillFoldersOf(const FileTree& tree, const std::string& folder,
                                        const QJsonObject& manifest, const QJsonObject& entry,
                                        bool isWholeMarketplace)
{
    const auto isFolder = [&](const std::string& path) { return tree.entry(path).kind == FileKind::Folder; };
    // Entries that share the marketplace's own folder each choose among its skills.
    std::vector<std::string> chosen;
    addPaths(chosen, entry["skills"], folder);
    if (isWholeMarketplace && std::ranges::any_of(chosen, isFolder))
        return chosen;

    const std::string usual = joinPath(folder, "skills");
    const bool isOneSkill = !manifest.contains("skills") && !isFolder(usual) &&
                            tree.entry(joinPath(folder, skillFileName)).exists();
    std::vector<std::string> folders{isOneSkill ? folder : usual};
    addPaths(folders, manifest["skills"], folder);
    addPaths(folders, entry["skills"], folder);
    return folders;
}

} // namespace

bool isManifestPath(std::string_view path)
{
    return path == "." || path.starts_with("./");
}

Plugin readPlugin(const FileTree& tree, const std::string& folder, const QJsonObject& entry,
                  const std::string& marketplaceFolder)
{
    std::vector<FileProblem> ignored;
    const QJsonObject manifest = readJsonObject(tree, joinPath(folder, manifestFile), ignored);
    const QString name = manifest["name"].toString(entry["name"].toString(toQString(nameOf(folder))));
    Plugin plugin{.name = name.toStdString(),
                  .folder = folder,
                  .skillFolders = skillFoldersOf(tree, folder, manifest, entry, folder == marketplaceFolder),
                  .linkBoundary = marketplaceFolder};
    if (!manifest.contains("commands"))
        plugin.commandPaths.push_back(joinPath(folder, "commands"));
    addPaths(plugin.commandPaths, manifest["commands"], folder);
    addPaths(plugin.commandPaths, entry["commands"], folder);
    // An entry that is not strict is the whole manifest, so there must be no second one.
    const bool hasTwoManifests = !entry["strict"].toBool(true) && listsParts(entry) && !manifest.isEmpty();
    plugin.isRefused = hasBadPath(manifest) || hasBadPath(entry) || hasTwoManifests;
    return plugin;
}

std::string sourceFolderOf(const QJsonObject& entry, const QJsonObject& marketplace,
                           const std::string& marketplaceFolder)
{
    if (!entry["source"].isString())
        return {};
    const std::string source = entry["source"].toString().toStdString();
    const std::string base =
        isManifestPath(source) ? "" : marketplace["metadata"]["pluginRoot"].toString().toStdString();
    return normalPath(joinPath(joinPath(marketplaceFolder, base), source));
}

std::vector<Plugin> readPlugins(const FileTree& tree, const std::string& folder,
                                const std::string& absoluteFolder, std::vector<FileProblem>& problems)
{
    std::vector<Plugin> plugins;
    const QJsonObject marketplace =
        readJsonObject(tree, joinPath(folder, ".claude-plugin/marketplace.json"), problems);
    for (const auto& item : marketplace["plugins"].toArray()) {
        const std::string source = sourceFolderOf(item.toObject(), marketplace, absoluteFolder);
        if (source.empty())
            continue;
        plugins.push_back(readPlugin(tree, source, item.toObject(), absoluteFolder));
        plugins.back().marketplace =
            marketplace["name"].toString(toQString(nameOf(absoluteFolder))).toStdString();
    }
    const std::string manifest = joinPath(folder, manifestFile);
    if (tree.entry(manifest).kind != FileKind::File)
        return plugins;
    readJsonObject(tree, manifest, problems);
    if (std::ranges::find(plugins, absoluteFolder, &Plugin::folder) == plugins.end())
        plugins.push_back(readPlugin(tree, absoluteFolder));
    return plugins;
}

std::optional<Plugin> pluginAround(const FileTree& tree, const std::string& path)
{
    std::vector<FileProblem> ignored;
    for (std::string folder = path; parentOf(folder) != folder;) {
        folder = std::string(parentOf(folder));
        std::optional<Plugin> innermost;
        for (Plugin& plugin : readPlugins(tree, folder, folder, ignored)) {
            if (isWithin(path, plugin.folder) &&
                (!innermost || plugin.folder.size() > innermost->folder.size()))
                innermost = std::move(plugin);
        }
        if (innermost)
            return innermost;
        // An installed copy needs no manifest: it lies in plugins/cache/MARKETPLACE/NAME/VERSION.
        if (const std::string_view name = parentOf(folder);
            parentOf(parentOf(name)).ends_with("/plugins/cache"))
            return readPlugin(tree, folder, {{"name", toQString(nameOf(name))}});
    }
    return std::nullopt;
}

} // namespace skills
