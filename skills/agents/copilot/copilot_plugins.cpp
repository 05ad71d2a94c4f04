#include "skills/agents/copilot/copilot_plugins.h"

#include "skills/agents/loader_parts.h"

#include <QJsonArray>

#include <set>

namespace skills::copilot {
namespace {

bool isLive(const QJsonValue& marketplace)
{
    return marketplace["source"]["source"] == "directory";
}

class PluginFinder {
public:
    PluginFinder(const FileTree& tree, const PluginChoices& choices, std::vector<FileProblem>& problems)
        : tree_(tree), choices_(choices), problems_(problems)
    {
    }

    void addCopied(const std::string& home)
    {
        const QJsonObject config = readJsonObject(tree_, joinPath(home, "config.json"), problems_, true);
        for (const auto& item : config["installedPlugins"].toArray()) {
            const QJsonObject record = item.toObject();
            const std::string name = textOf(record["name"]);
            const std::string marketplace = textOf(record["marketplace"]);
            const std::string id = marketplace.empty() ? name : joined(std::array{name, marketplace}, "@");
            const std::string folder = textOf(record["cache_path"]);
            // The record's own switch counts only for a plugin from no marketplace.
            const bool isEnabled = isChosen(id) || (marketplace.empty() && record["enabled"].toBool());
            // A copy from a marketplace on this machine is thrown away at the next start.
            if (folder.starts_with('/') && !isLive(choices_.marketplaces[toQString(marketplace)]))
                add({name, id, normalPath(folder), isEnabled});
        }
    }

    void addLive(const std::string& marketplace, const std::string& folder)
    {
        const QJsonObject listing =
            readFirst(folder, {"marketplace.json", ".plugin/marketplace.json",
                               ".github/plugin/marketplace.json", ".claude-plugin/marketplace.json"});
        const std::string base = resolved(textOf(listing["metadata"]["pluginRoot"]), folder);
        std::set<std::string> taken;
        // An entry's own lists of skills and commands are not heeded.
        for (const auto& item : listing["plugins"].toArray()) {
            const QJsonObject listed = item.toObject();
            const std::string source = resolved(textOf(listed["source"]), base);
            // A folder belongs to the first entry that names it, even if that one is not installed.
            if (!listed["source"].isString() || !taken.insert(source).second)
                continue;
            const std::string name = textOf(listed["name"]);
            const std::string id = joined(std::array{name, marketplace}, "@");
            if (choices_.enabled.contains(toQString(id)))
                add({name, id, source, isChosen(id)});
        }
    }

    std::vector<PluginContents> take()
    {
        std::stable_partition(found_.begin(), found_.end(),
                              [](const PluginContents& one) { return one.plugin.isEnabled; });
        return std::move(found_);
    }

private:
    static std::string textOf(const QJsonValue& value) { return value.toString().toStdString(); }

    bool isChosen(const std::string& id) const { return choices_.enabled[toQString(id)].toBool(); }

    QJsonObject readFirst(const std::string& folder, std::initializer_list<std::string_view> files)
    {
        for (const std::string_view file : files) {
            if (const std::string path = joinPath(folder, file); tree_.entry(path).kind == FileKind::File)
                return readJsonObject(tree_, path, problems_);
        }
        return {};
    }

    /// A path or a list replaces the usual folder. An object's `paths` add to it, unless it is `exclusive`.
    static std::vector<std::string> pathsOf(const QJsonValue& field, const std::string& folder,
                                            const std::string& usual)
    {
        const bool replacesUsual = field.isString() || field.isArray() || field["exclusive"].toBool();
        std::vector<std::string> paths;
        if (!replacesUsual)
            paths.push_back(usual);
        for (const QString& listed : (field.isObject() ? field["paths"] : field).toVariant().toStringList()) {
            if (std::string path = resolved(listed.toStdString(), folder); isWithin(path, folder))
                paths.push_back(std::move(path));
        }
        return paths;
    }

    void add(const InstalledPlugin& plugin)
    {
        const auto hasId = [&](const PluginContents& other) { return other.plugin.id == plugin.id; };
        if (plugin.name.empty() || std::ranges::any_of(found_, hasId))
            return;
        const std::string& folder = plugin.folder;
        const QJsonObject manifest =
            readFirst(folder, {".plugin/plugin.json", "plugin.json", ".github/plugin/plugin.json",
                               ".claude-plugin/plugin.json"});
        const std::string skillsFolder = joinPath(folder, "skills");
        const bool isOneSkill = !tree_.entry(skillsFolder).exists() &&
                                tree_.entry(joinPath(folder, skillFileName)).kind == FileKind::File;
        found_.push_back({plugin, pathsOf(manifest["skills"], folder, isOneSkill ? folder : skillsFolder),
                          pathsOf(manifest["commands"], folder, joinPath(folder, "commands"))});
    }

    const FileTree& tree_;
    const PluginChoices& choices_;
    std::vector<FileProblem>& problems_;
    std::vector<PluginContents> found_;
};

} // namespace

std::vector<PluginContents> findPlugins(const FileTree& tree, const Installation& installation,
                                        const PluginChoices& choices, std::vector<FileProblem>& problems)
{
    PluginFinder finder(tree, choices, problems);
    finder.addCopied(homeOf(installation));
    for (const QString& name : choices.marketplaces.keys()) {
        const QJsonValue marketplace = choices.marketplaces[name];
        if (isLive(marketplace))
            finder.addLive(name.toStdString(),
                           resolved(marketplace["source"]["path"].toString().toStdString(),
                                    installation.workingFolder()));
    }
    return finder.take();
}

std::string resolved(std::string_view path, std::string_view folder)
{
    return normalPath(path.starts_with('/') ? std::string(path) : joinPath(folder, path));
}

} // namespace skills::copilot
