#include "skills/agents/claude_code/claude_code_plugins.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/plugin_layout.h"

#include <QJsonArray>

namespace skills {
namespace {

/// Claude Code's records of the marketplaces that were added and the plugins that were installed.
class PluginRecords {
public:
    PluginRecords(const FileTree& tree, const Installation& installation)
        : tree_(tree), projects_(installation.foldersUpToRepository(tree))
    {
        const std::string folder = installation.variable("CLAUDE_CODE_PLUGIN_CACHE_DIR").empty()
                                       ? joinPath(claudeHome(installation), "plugins")
                                       : installation.folderFrom("CLAUDE_CODE_PLUGIN_CACHE_DIR", "");
        marketplaces_ = read(joinPath(folder, "known_marketplaces.json"));
        installs_ = read(joinPath(folder, "installed_plugins.json")).value("plugins").toObject();
    }

    QStringList installedIds() const { return installs_.keys(); }

    /// The folder of the copy that counts in this project; empty if there is none.
    std::string copyOf(const QString& id) const
    {
        for (const auto& item : installs_[id].toArray()) {
            const QJsonObject install = item.toObject();
            const std::string project = install["projectPath"].toString().toStdString();
            if (project.empty() || holds(projects_, project))
                return install["installPath"].toString().toStdString();
        }
        return {};
    }

    /// Nothing once its marketplace no longer lists it.
    std::optional<Plugin> find(const QString& id)
    {
        const QString marketplaceName = id.section('@', 1);
        const QJsonObject known = marketplaces_.value(marketplaceName).toObject();
        const std::string location = known["installLocation"].toString().toStdString();
        if (location.empty())
            return std::nullopt;
        const bool isFile = location.ends_with(".json");
        const std::string folder(isFile ? parentOf(parentOf(location)) : location);
        const QJsonObject marketplace =
            read(isFile ? location : joinPath(folder, ".claude-plugin/marketplace.json"));
        for (const auto& item : marketplace["plugins"].toArray()) {
            const QJsonObject entry = item.toObject();
            if (entry["name"] != id.section('@', 0, 0))
                continue;
            // A marketplace on this machine is read where it lies, whatever the cache holds.
            const std::string source = sourceFolderOf(entry, marketplace, folder);
            const bool isLocal =
                known["source"]["source"] == "directory" || known["source"]["source"] == "file";
            const bool isLive = isLocal && !source.empty();
            const std::string place = isLive ? source : copyOf(id);
            if (place.empty())
                return std::nullopt;
            Plugin plugin = readPlugin(tree_, place, entry, source == folder ? place : "");
            plugin.marketplace = marketplaceName.toStdString();
            plugin.linkBoundary = isLive ? folder : place;
            return plugin;
        }
        return std::nullopt;
    }

private:
    QJsonObject read(const std::string& path)
    {
        const auto [file, isNew] = files_.try_emplace(path);
        std::vector<FileProblem> ignored;
        if (isNew)
            file->second = readJsonObject(tree_, path, ignored);
        return file->second;
    }

    const FileTree& tree_;
    std::vector<std::string> projects_;
    std::map<std::string, QJsonObject> files_;
    QJsonObject marketplaces_;
    QJsonObject installs_;
};

const ClaudeSettings::PluginSwitch* pluginSwitch(const ClaudeSettings& settings, const std::string& id)
{
    const auto found = std::ranges::find(settings.plugins, id, &ClaudeSettings::PluginSwitch::id);
    return found != settings.plugins.end() ? &*found : nullptr;
}

std::vector<ClaudePlugin> findMarketplacePlugins(const FileTree& tree, const Installation& installation,
                                                 const ClaudeSettings& settings)
{
    PluginRecords records(tree, installation);
    std::vector<ClaudeSettings::PluginSwitch> wanted = settings.plugins;
    for (const QString& id : records.installedIds()) {
        if (pluginSwitch(settings, id.toStdString()) == nullptr)
            wanted.push_back({id.toStdString(), false});
    }
    std::vector<ClaudePlugin> plugins;
    for (const auto& [id, isOn] : wanted) {
        if (!isOn && records.copyOf(toQString(id)).empty())
            continue;
        if (const std::optional<Plugin> plugin = records.find(toQString(id)))
            plugins.push_back({*plugin, {plugin->name, id, plugin->folder, isOn}});
    }
    return plugins;
}

std::vector<ClaudePlugin> findPluginsAmongSkills(const FileTree& tree, const ClaudeFolder& holder,
                                                 const ClaudeSettings& settings)
{
    const std::string skillsFolder = joinPath(holder.path, "skills");
    std::vector<FileEntry> entries = tree.list(skillsFolder).entries;
    std::ranges::stable_sort(entries, collatesBefore, &FileEntry::name);
    std::vector<ClaudePlugin> plugins;
    for (const FileEntry& entry : entries) {
        const std::string folder = joinPath(skillsFolder, entry.name);
        if (tree.entry(joinPath(folder, ".claude-plugin/plugin.json")).kind != FileKind::File)
            continue;
        Plugin plugin = readPlugin(tree, folder);
        plugin.marketplace = skillsFolderMarketplace;
        // Only the user's own plugins may link to files elsewhere.
        if (holder.scope != Scope::Personal)
            plugin.linkBoundary = folder;
        const std::string id = plugin.name + '@' + plugin.marketplace;
        const ClaudeSettings::PluginSwitch* setting = pluginSwitch(settings, id);
        plugins.push_back({plugin, {plugin.name, id, folder, setting == nullptr || setting->isOn}});
    }
    return plugins;
}

} // namespace

std::vector<ClaudePlugin> findClaudePlugins(const FileTree& tree, const Installation& installation,
                                            const ClaudeSettings& settings)
{
    std::vector<ClaudePlugin> plugins = findMarketplacePlugins(tree, installation, settings);
    // Unlike skills, these are not looked for above the working folder.
    const std::string own = joinPath(installation.workingFolder(), ".claude");
    for (const ClaudeFolder& folder : claudeFolders(tree, installation)) {
        if (folder.scope == Scope::Personal || folder.path == own)
            std::ranges::move(findPluginsAmongSkills(tree, folder, settings), std::back_inserter(plugins));
    }
    return plugins;
}

} // namespace skills
