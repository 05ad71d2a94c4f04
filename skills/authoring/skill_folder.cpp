#include "skills/authoring/skill_folder.h"

#include "skills/agents/agents.h"
#include "skills/files/walk.h"
#include "skills/library/installed.h"

#include <set>

namespace skills {

SkillFolder::SkillFolder(const FileTree& tree, const SkillLocation& skill, std::vector<std::string> roots)
    : path(parentOf(skill.absoluteFile))
{
    const std::string real = tree.realPath(path);
    std::ranges::move(installedRoots(tree, allAgents(), installationFor(projectAround(tree, path))),
                      std::back_inserter(roots));
    std::ranges::move(
        installedRoots(tree, allAgents(), installationFor(std::string(parentOf(parentOf(path))))),
        std::back_inserter(roots));
    std::set<std::string> seen;
    const auto note = [&](const std::string& file, const FileEntry& entry) {
        const std::string target = entry.isLink ? tree.realPath(file) : "";
        const std::string holder = entry.isLink ? tree.realPath(std::string(parentOf(file))) : "";
        if (isWithin(target, real) && !isWithin(holder, real) &&
            seen.insert(joinPath(holder, entry.name)).second)
            (target == real ? links : linksInto).push_back({file, tree.entry(file).linkTarget});
    };
    note(path, tree.entry(path));
    for (const std::string& root : roots)
        forEachFileUnder(tree, absolutePath(root), note);
    if (tree.entry(path).isLink)
        path = real;
}

} // namespace skills
