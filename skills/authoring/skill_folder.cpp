#include "skills/authoring/skill_folder.h"

#include "skills/agents/agents.h"
#include "skills/discovery/installed.h"
#include "skills/files/tree/walk.h"

#include <set>

namespace skills {

namespace {

/// Those that are the user's to change, unlike a plugin's.
std::set<std::string> ownFoldersOf(const FileTree& tree, const Installation& installation)
{
    std::set<std::string> folders;
    for (const AgentInstallation& agent : findInstallations(tree, {}, installation)) {
        for (const SkillsRoot& root : agent.found.roots) {
            if (root.scope == Scope::Personal || root.scope == Scope::Project)
                folders.insert(root.path);
        }
    }
    return folders;
}

} // namespace

SkillFolder::SkillFolder(const FileTree& tree, const SkillLocation& skill, const Boundary& boundary)
    : path(skill.realPlace())
{
    std::set<std::string> seen;
    const auto note = [&](const std::string& file, const FileEntry& entry, bool isInstalled) {
        const std::string target = entry.isLink ? tree.realPath(file) : "";
        if (!isWithin(target, path))
            return;
        const std::string link = joinPath(tree.realPath(std::string(parentOf(file))), entry.name);
        if (seen.insert(link).second)
            (target == path ? links : linksInto).push_back({link, tree.entry(file).linkTarget, isInstalled});
    };
    // The user may have come by a link.
    const std::string reached(parentOf(skill.absoluteFile));
    note(reached, tree.entry(reached), true);
    for (const std::string& project :
         {projectAround(tree, reached), boundary.root, std::string(parentOf(parentOf(path)))}) {
        const Installation installation = installationFor(project);
        agentsFolders.merge(ownFoldersOf(tree, installation));
    }
    for (const std::string& folder : agentsFolders) {
        forEachFileUnder(tree, folder,
                         [&](const std::string& file, const FileEntry& entry) { note(file, entry, true); });
    }
    ChangeSet bounded;
    bounded.addBoundary(boundary);
    BoundaryGuard(tree, bounded)
        .forEachFile(boundary.root,
                     [&](const std::string& file, const FileEntry& entry) { note(file, entry, false); });
}

} // namespace skills
