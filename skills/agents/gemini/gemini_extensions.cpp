#include "skills/agents/gemini/gemini_extensions.h"

#include "skills/agents/loader_parts.h"
#include "skills/base/tr.h"

#include <QRegularExpression>

namespace skills {
namespace {

/// Each override is a path with wildcards, and switches off if `!` leads it. The last that fits decides.
bool isEnabledIn(const std::string& workingFolder, const QStringList& overrides)
{
    const QString place = toQString(workingFolder.ends_with('/') ? workingFolder : workingFolder + '/');
    bool isEnabled = true;
    for (const QString& rule : overrides) {
        const bool disables = rule.startsWith('!');
        QString expression = QRegularExpression::escape(rule.mid(disables ? 1 : 0));
        expression.replace("\\/\\*", "(/.*)?").replace("\\*", ".*");
        if (QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(place).hasMatch())
            isEnabled = !disables;
    }
    return isEnabled;
}

bool isAllowed(const FileTree& tree, const QJsonObject& origin, const ExtensionLimits& limits)
{
    if (limits.allowedSources.isEmpty())
        return !limits.blocksGit || (origin["type"] != "git" && origin["type"] != "github-release");
    const std::string written = origin["source"].toString().toStdString();
    const QString source = toQString(written.starts_with('/') ? tree.realPath(written) : written);
    return !source.isEmpty() && std::ranges::any_of(limits.allowedSources, [&](const QString& pattern) {
        const QRegularExpression expression(pattern);
        return expression.isValid() && expression.match(source).hasMatch();
    });
}

/// Empty if Gemini CLI refuses the manifest.
std::string extensionName(const FileTree& tree, const std::string& folder, std::vector<FileProblem>& problems)
{
    const std::string path = joinPath(folder, "gemini-extension.json");
    const QJsonObject manifest = readJsonObject(tree, path, problems);
    if (manifest.isEmpty())
        return {};
    std::string name = manifest["name"].toString().toStdString();
    const bool hasVersion = !manifest["version"].toVariant().toString().isEmpty();
    if (hasVersion && !name.empty() && leadingName(name, "-") == name)
        return name;
    problems.push_back(
        {path, 1, Tr::tr("An extension needs a version, and a name of letters, digits and hyphens.")});
    return {};
}

} // namespace

std::vector<InstalledPlugin> findGeminiExtensions(const FileTree& tree, const std::string& folder,
                                                  const std::string& workingFolder,
                                                  const ExtensionLimits& limits,
                                                  std::vector<FileProblem>& problems)
{
    const QJsonObject enablement =
        readJsonObject(tree, joinPath(folder, "extension-enablement.json"), problems);
    std::vector<InstalledPlugin> extensions;
    for (const FileEntry& entry : tree.list(folder).entries) {
        if (entry.kind != FileKind::Folder || entry.name.ends_with(".lock"))
            continue;
        std::string own = joinPath(folder, entry.name);
        const QJsonObject origin =
            readJsonObject(tree, joinPath(own, ".gemini-extension-install.json"), problems);
        if (origin["type"] == "link") {
            const std::string source = origin["source"].toString().toStdString();
            own = normalPath(source.starts_with('/') ? source : joinPath(workingFolder, source));
        }
        const std::string name = extensionName(tree, own, problems);
        if (name.empty())
            continue;
        const QStringList overrides = enablement[toQString(name)]["overrides"].toVariant().toStringList();
        extensions.push_back(
            {name, name, own, isAllowed(tree, origin, limits) && isEnabledIn(workingFolder, overrides)});
    }
    return extensions;
}

} // namespace skills
