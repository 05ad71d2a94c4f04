#include "skills/discovery/manifest_check.h"

#include "skills/agents/plugins.h"
#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/tree/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

namespace {

class ManifestCheck {
public:
    ManifestCheck(const FileTree& tree, std::string path, ManifestNotes& notes)
        : tree_(tree), path_(std::move(path)), contents_(tree.read(path_)), notes_(notes)
    {
    }

    void run()
    {
        QJsonParseError error{};
        const QJsonObject json =
            QJsonDocument::fromJson(QByteArray::fromStdString(contents_.bytes), &error).object();
        const std::string folder(parentOf(parentOf(path_)));
        // Claude Code's own are reported when they are read for their plugins.
        if (contents_.ok() && error.error != QJsonParseError::NoError && !contains(path_, ".claude-plugin"))
            complain(static_cast<std::size_t>(error.offset),
                     QT_TRANSLATE_NOOP("Tr", "The manifest is not valid JSON: %1."), error.errorString());
        if (!json.isEmpty() && nameOf(path_) == "plugin.json")
            checkPlugin(json, folder);
        for (const auto& listed : json["plugins"].toArray())
            checkListed(listed.toObject(), folder, json["metadata"]["pluginRoot"].toString().toStdString());
    }

private:
    void checkListed(const QJsonObject& listed, const std::string& folder, const std::string& pluginRoot)
    {
        const QString source = listed["source"].isString()             ? listed["source"].toString()
                               : listed["source"]["source"] == "local" ? listed["source"]["path"].toString()
                                                                       : QString();
        if (source.isEmpty())
            return notes_.remotePlugins.push_back(listed["name"].toString().toStdString());
        const std::string base = source.startsWith("./") ? folder : joinPath(folder, pluginRoot);
        if (!checkPath(source, base))
            return;
        const std::string plugin = normalPath(joinPath(base, source.toStdString()));
        checkPlugin(listed, plugin);
        const QJsonValue own = QJsonDocument::fromJson(QByteArray::fromStdString(
            tree_.read(joinPath(plugin, ".claude-plugin/plugin.json")).bytes))["name"];
        if (own.isString() && own != listed["name"])
            complain(offsetOf(listed["name"].toString()),
                     QT_TRANSLATE_NOOP("Tr", "The plugin is listed as “%1”, but calls itself “%2”."),
                     listed["name"].toString(), own.toString());
    }

    void checkPlugin(const QJsonObject& manifest, const std::string& folder)
    {
        for (const char* key : {"skills", "commands"}) {
            for (const auto& item :
                 manifest[key].isArray() ? manifest[key].toArray() : QJsonArray{manifest[key]}) {
                // The usual folder is optional, and generators name it whether it is there or not.
                const std::string path = item.toString().toStdString();
                const bool isThere =
                    item.isString() && (normalPath(path) == key || checkPath(item.toString(), folder));
                if (isThere && contains(path_, ".claude-plugin") && !isManifestPath(path))
                    complain(offsetOf(item.toString()),
                             QT_TRANSLATE_NOOP("Tr", "Claude Code refuses the plugin, because the path %1 "
                                                     "does not start with “./”."),
                             excerpt(path, 120));
            }
        }
        for (const auto& [list, key, usual] : {std::tuple(&notes_.subagentFolders, "agents", "agents"),
                                               {&notes_.hookFiles, "hooks", "hooks/hooks.json"},
                                               {&notes_.serverFiles, "mcpServers", ".mcp.json"}}) {
            const std::string path = tree_.entry(joinPath(folder, usual)).exists() ? joinPath(folder, usual)
                                     : manifest.contains(key)                      ? path_
                                                                                   : "";
            if (!path.empty() && !holds(*list, path))
                list->push_back(path);
        }
    }

    bool checkPath(const QString& written, const std::string& base)
    {
        const std::string path = normalPath(written.toStdString());
        const bool leaves = path.starts_with('/') || isWithin(path, "..");
        const bool isThere = !leaves && tree_.entry(joinPath(base, path)).kind != FileKind::Missing;
        if (!isThere)
            complain(
                offsetOf(written),
                leaves ? QT_TRANSLATE_NOOP("Tr", "%1 lies outside the plugin, and is not installed with it.")
                       : QT_TRANSLATE_NOOP("Tr", "%1 is listed, but does not exist."),
                excerpt(written.toStdString(), 120));
        return isThere;
    }

    std::size_t offsetOf(const QString& value) const
    {
        const std::size_t at = contents_.bytes.find('"' + value.toStdString() + '"');
        return at == std::string::npos ? 0 : at;
    }

    template <class... Details>
    void complain(std::size_t offset, const char* pattern, const Details&... details)
    {
        notes_.mismatches.push_back(
            {{path_, PositionFinder(contents_.bytes).at(offset).line, Tr::tr(pattern).arg(details...)},
             QString(pattern).arg(details...).toStdString()});
    }

    const FileTree& tree_;
    std::string path_;
    FileContents contents_;
    ManifestNotes& notes_;
};

} // namespace

void checkManifests(const FileTree& tree, const std::string& manifests, ManifestNotes& notes)
{
    for (const char* name : {"plugin.json", "marketplace.json"})
        ManifestCheck(tree, joinPath(manifests, name), notes).run();
}

} // namespace skills
