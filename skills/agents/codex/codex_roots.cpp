#include "skills/agents/codex/codex_roots.h"

#include "skills/agents/codex/codex_plugins.h"

#include <set>

namespace skills {
namespace {

/// Outside its cache too, Codex takes a skill for a plugin's if a manifest lies anywhere above it.
class PluginsAbove {
public:
    explicit PluginsAbove(const FileTree& tree) : tree_(tree) {}

    const InstalledPlugin& of(const std::string& realFolder)
    {
        if (const auto known = known_.find(realFolder); known != known_.end())
            return known->second;
        InstalledPlugin plugin;
        if (std::string name = codexPluginName(tree_, realFolder); !name.empty())
            plugin = {.name = std::move(name), .folder = realFolder};
        else if (parentOf(realFolder) != realFolder)
            plugin = of(std::string(parentOf(realFolder)));
        return known_.emplace(realFolder, std::move(plugin)).first->second;
    }

private:
    const FileTree& tree_;
    std::map<std::string, InstalledPlugin> known_;
};

/// Level by level, so that of two ways to one skill the shorter comes first.
std::vector<std::string> filesIn(const FileTree& tree, const SkillsRoot& root)
{
    std::vector<std::string> files = FolderSearch(tree, root.path, root.search).find();
    std::ranges::stable_sort(files, {}, [](const std::string& file) { return countOf(file, '/'); });
    return files;
}

} // namespace

std::vector<CodexRoot> codexRoots(const FileTree& tree, const Installation& installation,
                                  const CodexConfig& config, const SearchRules& search,
                                  std::vector<FileProblem>& problems)
{
    std::vector<CodexRoot> roots;
    const auto add = [&](const std::string& path, Scope scope) {
        roots.push_back({{path, scope, SkillKind::Skill, search}, tree.realPath(path)});
    };
    // Unlike its config.toml, a project's skills count whether or not it is trusted.
    for (const std::string& folder : config.projectFolders) {
        if (joinPath(folder, ".codex") != config.home)
            add(joinPath(folder, ".codex/skills"), Scope::Project);
    }
    add(joinPath(config.home, "skills"), Scope::Personal);
    add(joinPath(installation.home, ".agents/skills"), Scope::Personal);
    add(joinPath(config.home, "skills/.system"), Scope::Personal);
    roots.back().holdsBuiltIns = true;
    add(installation.systemPath("codex/skills"), Scope::Managed);
    for (const SkillsRoot& root : codexPluginRoots(tree, config, search, problems))
        roots.push_back({root, tree.realPath(root.path)});
    for (auto folder = config.projectFolders.rbegin(); folder != config.projectFolders.rend(); ++folder)
        add(joinPath(*folder, ".agents/skills"), Scope::Project);
    return roots;
}

InstalledSkills searchCodexRoots(const FileTree& tree, std::span<const CodexRoot> roots)
{
    InstalledSkills installed;
    PluginsAbove pluginsAbove(tree);
    std::set<std::string> seen;
    for (const CodexRoot& own : roots) {
        if (own.holdsBuiltIns)
            installed.builtInFolders.push_back(own.realPath);
        if (own.holdsBuiltIns || tree.entry(own.root.path).kind != FileKind::Folder)
            continue;
        installed.add(own.root, {});
        for (const std::string& file : filesIn(tree, own.root)) {
            const std::string folder(parentOf(tree.realPath(joinPath(own.root.path, file))));
            if (!seen.insert(folder).second)
                continue;
            // A root has one plugin, so the folder is listed again for the skills of another.
            if (own.root.scope != Scope::Plugin) {
                const InstalledPlugin& plugin = pluginsAbove.of(folder);
                if (plugin.folder != installed.roots.back().plugin.folder)
                    installed.roots.emplace_back(own.root).plugin = plugin;
            }
            installed.skills.push_back({installed.roots.size() - 1, file, std::string(nameOf(folder))});
        }
    }
    return installed;
}

} // namespace skills
