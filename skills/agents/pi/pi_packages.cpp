#include "skills/agents/pi/pi_packages.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/pi/pi_patterns.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace skills {
namespace {

/// An item of `packages`: a source alone, or an object with a source and filters.
struct PiPackage {
    std::string source;
    std::string identity; // the same for each version, and in both settings files
    std::string folder;
    std::optional<QJsonObject> filters;

    /// Whether it only adjusts what another item loads.
    bool isAdjustment() const { return filters && !filters->value("autoload").toBool(true); }
};

/// Where below a settings folder Pi installs a source; empty for a local one, which stays where it is.
std::string installedPlace(const QString& source)
{
    static const QRegularExpression npm(R"(^npm:\s*(@?[^@]+))");
    static const QRegularExpression git(R"(^(?=git:|https?:|ssh:)(?:git:(?!//)\s*)?(?:\w+://)?(?:[^@/]+@)?)"
                                        R"(([^/:]+)(?::\d+)?[/:]([^@#]+?)(?:\.git)?/?(?:[@#].*)?$)");
    if (const auto match = npm.match(source); match.hasMatch())
        return "npm/node_modules/" + match.captured(1).toStdString();
    if (const auto match = git.match(source); match.hasMatch())
        return "git/" + match.captured(1).toStdString() + '/' + match.captured(2).toStdString();
    return {};
}

std::vector<PiPackage> packagesIn(const PiSettings& settings, const std::string& home)
{
    std::vector<PiPackage> packages;
    for (const auto& item : settings.values["packages"].toArray()) {
        const QString source =
            (item.isObject() ? item.toObject().value("source") : item).toString().trimmed();
        if (source.isEmpty())
            continue;
        const std::string place = installedPlace(source);
        const std::string folder =
            pathFromSetting(place.empty() ? source.toStdString() : place, settings.folder, home);
        packages.push_back({source.toStdString(), place.empty() ? folder : place, folder,
                            item.isObject() ? std::optional(item.toObject()) : std::nullopt});
    }
    return packages;
}

/// Each package once. The project's item replaces the user's, unless it only adjusts that.
std::vector<PiPackage> packagesInUse(const PiSettings& project, const PiSettings& user,
                                     const std::string& home)
{
    std::vector<PiPackage> packages;
    for (const PiSettings* settings : {&project, &user}) {
        for (PiPackage& package : packagesIn(*settings, home)) {
            const auto known = std::ranges::find(packages, package.identity, &PiPackage::identity);
            if (known == packages.end()) {
                packages.push_back(std::move(package));
            } else if (settings == &project) {
                *known = std::move(package);
            } else if (known->isAdjustment()) {
                known->folder = package.folder;
                packages.push_back(std::move(package));
            }
        }
    }
    return packages;
}

std::vector<PiFile> listedFiles(const FileTree& tree, const std::string& folder, const PiPatterns& listed)
{
    std::vector<std::string> paths;
    for (const std::string& source : listed.sources()) {
        if (isPiGlob(source))
            std::ranges::move(expandPiGlob(tree, folder, source), std::back_inserter(paths));
        else
            paths.push_back(normalPath(source.starts_with('/') ? source : joinPath(folder, source)));
    }
    std::vector<PiFile> files = piFilesAt(tree, paths);
    std::erase_if(files, [&](const PiFile& file) { return !listed.allows(file.path(), folder); });
    return files;
}

/// Whether the manifest's list stands in place of the `skills` folder. A filter makes Pi less ready to think
/// so.
bool goesByManifest(const PiPackage& package, const QJsonObject& resources)
{
    if (!package.filters)
        return std::ranges::any_of(std::array{"extensions", "skills", "prompts", "themes"},
                                   [&](const char* kind) { return resources[kind].isArray(); });
    if (package.filters->contains("skills") || package.isAdjustment())
        return !resources["skills"].toArray().isEmpty();
    return resources["skills"].isArray();
}

/// Nothing where an adjustment leaves the file to the item that it adjusts.
std::optional<bool> filterVerdict(const PiPackage& package, const std::string& file, const std::string& home)
{
    const QJsonValue list = package.filters.value_or(QJsonObject()).value("skills");
    const PiPatterns patterns(list, home);
    if (package.isAdjustment())
        return patterns.lastWordOn(file, package.folder);
    if (!list.isArray())
        return true;
    return !patterns.empty() && patterns.selects(patterns.sources(), file, package.folder);
}

} // namespace

std::vector<PiFile> piPackageFiles(const FileTree& tree, const PiSettings& project, const PiSettings& user,
                                   const std::string& home, std::vector<FileProblem>& problems)
{
    std::vector<PiFile> all;
    for (const PiPackage& package : packagesInUse(project, user, home)) {
        if (tree.entry(package.folder).kind != FileKind::Folder)
            continue;
        const QJsonObject manifest = readJsonObject(tree, joinPath(package.folder, "package.json"), problems);
        const QJsonObject resources = manifest["pi"].toObject();
        const std::string name = manifest["name"].toString(toQString(nameOf(package.folder))).toStdString();
        for (PiFile& file : goesByManifest(package, resources)
                                ? listedFiles(tree, package.folder, PiPatterns(resources["skills"], home))
                                : piFilesAt(tree, {joinPath(package.folder, "skills")})) {
            if (const auto isEnabled = filterVerdict(package, file.path(), home))
                all.push_back({std::move(file.root),
                               std::move(file.file),
                               Scope::Plugin,
                               {name, package.source, package.folder},
                               *isEnabled});
        }
    }
    return all;
}

} // namespace skills
