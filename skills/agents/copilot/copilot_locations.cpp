#include "skills/agents/copilot/copilot_locations.h"

#include "skills/files/git/git_ignore.h"

namespace skills::copilot {
namespace {

constexpr std::string_view workingSource = "project";
constexpr std::string_view aboveSource = "inherited";
constexpr std::string_view pluginSource = "plugin";

/// The working folder and those above it, up to the repository's root or the home folder.
std::vector<std::string> foldersUpward(const FileTree& tree, const Installation& installation)
{
    std::vector<std::string> folders{installation.workingFolder()};
    const std::string repository = repositoryAround(tree, folders.front());
    while (folders.back() != repository && folders.back() != installation.home) {
        std::string above(parentOf(folders.back()));
        if (above == folders.back())
            break;
        folders.push_back(std::move(above));
    }
    return folders;
}

class SkillFinder {
public:
    SkillFinder(const Agent& agent, const FileTree& tree, const Installation& installation,
                const OwnSettings& settings)
        : agent_(agent), tree_(tree), installation_(installation), settings_(settings),
          upward_(foldersUpward(tree, installation))
    {
    }

    InstalledSkills find()
    {
        searchUsualFolders(SkillKind::Skill);
        for (const PluginContents& one : settings_.plugins) {
            for (const std::string& folder : one.skillFolders)
                search(
                    {.path = folder, .scope = Scope::Plugin, .plugin = one.plugin, .source = pluginSource});
        }
        for (const std::string& folder : settings_.customFolders)
            search({.path = folder, .scope = Scope::Personal, .source = customSource});

        searchUsualFolders(SkillKind::Command);
        for (const PluginContents& one : settings_.plugins) {
            for (const std::string& path : one.commandPaths)
                addPluginsCommands(path, one.plugin);
        }
        found_.removeRepeats(tree_);
        return std::move(found_);
    }

private:
    void searchUsualFolders(SkillKind kind)
    {
        for (const SkillsFolder& usual : agent_.facts().folders) {
            if (usual.kind != kind)
                continue;
            if (usual.scope == Scope::Project) {
                searchUpward(usual);
            } else {
                // Each personal folder is a source of its own.
                search({.path = agent_.personalFolder(usual, installation_),
                        .scope = usual.scope,
                        .source = usual.path});
            }
        }
    }

    void searchUpward(const SkillsFolder& usual)
    {
        for (const std::string& folder : upward_) {
            // Claude Code's personal folders are never taken for a project's.
            if (folder == installation_.home && usual.path.starts_with(".claude/"))
                continue;
            search({.path = joinPath(folder, usual.path),
                    .kind = usual.kind,
                    .source = folder == upward_.front() ? workingSource : aboveSource});
        }
    }

    void addPluginsCommands(const std::string& path, const InstalledPlugin& plugin)
    {
        SkillsRoot root{.path = path,
                        .scope = Scope::Plugin,
                        .kind = SkillKind::Command,
                        .plugin = plugin,
                        .source = pluginSource};
        if (tree_.entry(path).kind == FileKind::Folder) {
            search(std::move(root));
        } else if (tree_.entry(path).kind == FileKind::File && path.ends_with(".md")) {
            root.path = parentOf(path);
            found_.add(std::move(root), {std::string(nameOf(path))});
        }
    }

    // Only a whole skills folder can be ignored, and no folder of commands.
    bool isIgnored(const SkillsRoot& root) const
    {
        return root.kind == SkillKind::Skill &&
               std::ranges::any_of(settings_.ignoredFolders,
                                   [&](const std::string& ignored) { return isWithin(root.path, ignored); });
    }

    void search(SkillsRoot root)
    {
        if (tree_.entry(root.path).kind != FileKind::Folder || isIgnored(root))
            return;
        root.search = root.kind == SkillKind::Command ? SearchRules{.depth = 0} : agent_.facts().search;
        std::vector<std::string> files = FolderSearch(tree_, root.path, root.search).find(root.kind);
        // Whole paths are compared, so `a-b/` comes before `a/`.
        std::ranges::sort(files);
        found_.add(std::move(root), files);
    }

    const Agent& agent_;
    const FileTree& tree_;
    const Installation& installation_;
    const OwnSettings& settings_;
    std::vector<std::string> upward_;
    InstalledSkills found_;
};

} // namespace

InstalledSkills findInstalled(const Agent& agent, const FileTree& tree, const Installation& installation,
                              const OwnSettings& settings)
{
    return SkillFinder(agent, tree, installation, settings).find();
}

} // namespace skills::copilot
