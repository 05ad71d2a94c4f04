#include "skills/agents/codex/codex_plugins.h"

#include "skills/agents/loader_parts.h"

#include <QJsonArray>
#include <QVersionNumber>

namespace skills {
namespace {

struct CodexManifest {
    std::string name;
    std::vector<std::string> skillFolders;
    bool isPortable = false; // in the Agent Plugins format
};

std::vector<std::string> listedSkillFolders(const QJsonValue& listed, const std::string& folder)
{
    std::vector<std::string> folders;
    for (const auto& item : listed.isArray() ? listed.toArray() : QJsonArray{listed}) {
        const std::string path = item.toString().toStdString();
        if (path.starts_with("./") && staysInFolder(std::string_view(path).substr(2)))
            folders.push_back(normalPath(joinPath(folder, path)));
    }
    return folders;
}

std::optional<CodexManifest> readCodexManifest(const FileTree& tree, const std::string& folder,
                                               std::vector<FileProblem>& problems)
{
    // Many other programs have a file of this name, so only its schema makes it a manifest.
    std::vector<FileProblem> ignored;
    const QJsonObject portable = readJsonObject(tree, joinPath(folder, "plugin.json"), ignored);
    if (portable["$schema"].toString().startsWith("https://agent-plugins.org/schemas/"))
        return CodexManifest{portable["name"].toString().toStdString(), {joinPath(folder, "skills")}, true};

    for (const char* kind : {".codex-plugin", ".claude-plugin", ".cursor-plugin"}) {
        const std::string path = joinPath(joinPath(folder, kind), "plugin.json");
        if (tree.entry(path).kind != FileKind::File)
            continue;
        const std::size_t known = problems.size();
        const QJsonObject fields = readJsonObject(tree, path, problems);
        if (problems.size() > known)
            return std::nullopt;
        CodexManifest manifest{fields["name"].toString().toStdString(),
                               listedSkillFolders(fields["skills"], folder)};
        if (trimmed(manifest.name).empty())
            manifest.name = nameOf(folder);
        if (manifest.skillFolders.empty())
            manifest.skillFolders.push_back(joinPath(folder, "skills"));
        // On installing a plugin, Codex writes its commands out as skills.
        manifest.skillFolders.push_back(joinPath(folder, ".codex-plugin/migrated-command-skills"));
        return manifest;
    }
    return std::nullopt;
}

/// Of several versions in the cache, `local` is used, or else the highest.
std::string activeVersion(const FileTree& tree, const std::string& folder)
{
    const auto rankOf = [](const std::string& version) {
        return std::tuple(version == "local", QVersionNumber::fromString(toQString(version)),
                          !contains(version, '-'), version);
    };
    std::string active;
    for (const FileEntry& entry : tree.list(folder).entries) {
        if (entry.kind == FileKind::Folder && !entry.isLink &&
            (active.empty() || rankOf(active) < rankOf(entry.name)))
            active = entry.name;
    }
    return active;
}

} // namespace

std::vector<SkillsRoot> codexPluginRoots(const FileTree& tree, const CodexConfig& config,
                                         const SearchRules& search, std::vector<FileProblem>& problems)
{
    std::vector<SkillsRoot> roots;
    for (const auto& [id, isEnabled] : config.plugins) {
        const std::vector<std::string_view> parts = split(id, '@');
        if (parts.size() != 2 || !std::ranges::all_of(parts, staysInFolder))
            continue;
        const std::string versions =
            joinPath(joinPath(config.home, "plugins/cache"), joinPath(parts[1], parts[0]));
        const std::string version = activeVersion(tree, versions);
        const std::string folder = joinPath(versions, version);
        const auto manifest = version.empty() ? std::nullopt : readCodexManifest(tree, folder, problems);
        if (!manifest)
            continue;
        SkillsRoot root{"", Scope::Plugin, SkillKind::Skill, search, {manifest->name, id, folder, isEnabled}};
        if (manifest->isPortable) {
            root.search.depth = 1;
            root.search.readsOwnFile = false;
        }
        for (const std::string& path : manifest->skillFolders)
            roots.emplace_back(root).path = path;
    }
    std::ranges::stable_sort(roots, {}, [](const SkillsRoot& root) { return split(root.path, '/'); });
    return roots;
}

std::string codexPluginName(const FileTree& tree, const std::string& folder)
{
    std::vector<FileProblem> ignored;
    return readCodexManifest(tree, folder, ignored).value_or(CodexManifest{}).name;
}

std::string_view marketplaceCacheOf(std::string_view path)
{
    constexpr std::string_view cache = "/plugins/cache/";
    const std::size_t at = path.rfind(cache);
    if (at == std::string_view::npos)
        return {};
    return path.substr(0, path.find('/', at + cache.size()));
}

} // namespace skills
