#include "skills/agents/claude_code/claude_code_locations.h"

#include "skills/agents/claude_code/claude_code_plugins.h"
#include "skills/agents/loader_parts.h"
#include "skills/agents/plugin_layout.h"

#include <set>

namespace skills {
namespace {

void sortByName(InstalledSkills& installed, std::size_t from)
{
    std::ranges::stable_sort(std::span(installed.skills).subspan(from), collatesBefore,
                             &FoundSkill::folderName);
}

void addSkills(InstalledSkills& installed, const FileTree& tree, const ClaudeFolder& folder,
               const SearchRules& rules)
{
    const std::size_t first = installed.skills.size();
    installed.search(tree, {joinPath(folder.path, "skills"), folder.scope, SkillKind::Skill, rules});
    sortByName(installed, first);
}

// A folder with a SKILL.md is one command, and the files beside that are none. Its subfolders still count.
void addCommands(InstalledSkills& installed, const FileTree& tree, const ClaudeFolder& folder)
{
    const std::string path = joinPath(folder.path, "commands");
    if (tree.entry(path).kind != FileKind::Folder)
        return;
    const SearchRules rules{
        .depth = SearchRules::anyDepth, .entersDotFolders = true, .entersSkills = true, .readsOwnFile = true};
    std::vector<std::string> files = FolderSearch(tree, path, rules).find(SkillKind::Command);
    std::erase_if(files, [&](const std::string& file) {
        return nameOf(file) != skillFileName &&
               tree.entry(joinPath(parentOf(joinPath(path, file)), skillFileName)).kind == FileKind::File;
    });
    // NAME.md wins over NAME/SKILL.md.
    std::ranges::stable_sort(files, {},
                             [](const std::string& file) { return nameOf(file) == skillFileName; });
    installed.add({path, folder.scope, SkillKind::Command, rules}, files);
}

/// Every plugin's commands come before any plugin's skills. Of one file, only the first skill counts.
void addPlugins(InstalledSkills& installed, const FileTree& tree, std::span<const ClaudePlugin> plugins,
                std::set<std::string>& seen)
{
    const std::size_t first = installed.skills.size();
    for (const ClaudePlugin& plugin : plugins) {
        installed.plugins.push_back(plugin.layout);
        for (PluginPart& part : partsOf(tree, plugin.layout)) {
            std::erase_if(part.files, [&](const std::string& file) {
                return !seen.insert(tree.realPath(joinPath(part.folder, file))).second;
            });
            installed.add({part.folder, Scope::Plugin, part.kind, {}, plugin.installed}, part.files);
        }
        // Nothing loads from here, but a skill that has strayed here should be told so.
        const std::string manifests = joinPath(plugin.layout.folder, ".claude-plugin");
        if (tree.entry(joinPath(manifests, "skills")).kind == FileKind::Folder)
            installed.add({manifests, Scope::Plugin, SkillKind::Skill, {}, plugin.installed}, {});
    }
    const auto added = std::span(installed.skills).subspan(first);
    std::stable_partition(added.begin(), added.end(), [&](const FoundSkill& skill) {
        return installed.roots[skill.root].kind == SkillKind::Command;
    });
}

/// Switching off a plugin in a skills folder also switches off the plain skill at its root.
void switchOffOwnSkill(InstalledSkills& installed, const InstalledPlugin& plugin)
{
    for (FoundSkill& skill : installed.skills) {
        if (installed.pathOf(skill) != joinPath(plugin.folder, skillFileName))
            continue;
        SkillsRoot root = installed.roots[skill.root];
        root.plugin = {.id = plugin.id, .isEnabled = false};
        skill.root = installed.roots.size();
        installed.roots.push_back(std::move(root));
    }
}

} // namespace

InstalledSkills findClaudeSkills(const FileTree& tree, const Installation& installation,
                                 const ClaudeSettings& settings, const SearchRules& rules)
{
    InstalledSkills installed;
    const std::vector<ClaudeFolder> folders = claudeFolders(tree, installation);
    for (const ClaudeFolder& folder : folders)
        addSkills(installed, tree, folder, rules);
    // That folder is kept for the skills of the user's account.
    std::erase_if(installed.skills, [](const FoundSkill& skill) { return skill.folderName == "synced"; });
    const std::size_t firstCommand = installed.skills.size();
    for (const ClaudeFolder& folder : folders)
        addCommands(installed, tree, folder);
    sortByName(installed, firstCommand);
    installed.removeRepeats(tree);

    std::vector<ClaudePlugin> plugins = findClaudePlugins(tree, installation, settings);
    const auto firstDisabled =
        std::stable_partition(plugins.begin(), plugins.end(),
                              [](const ClaudePlugin& plugin) { return plugin.installed.isEnabled; });
    const std::span<const ClaudePlugin> disabled(firstDisabled, plugins.end());
    for (const ClaudePlugin& plugin : disabled)
        switchOffOwnSkill(installed, plugin.installed);
    std::set<std::string> seen;
    addPlugins(installed, tree, {plugins.begin(), firstDisabled}, seen);
    addPlugins(installed, tree, disabled, seen);
    // A plugin's workflow takes the place of its skill or command of that name.
    std::erase_if(installed.skills, [&](const FoundSkill& skill) {
        const std::string name = installed.roots[skill.root].plugin.name + ':' + skill.folderName;
        return std::ranges::find(settings.workflows, name, &ClaudeWorkflow::name) != settings.workflows.end();
    });
    return installed;
}

} // namespace skills
