#include "skills/agents/installed_skills.h"

#include <set>

namespace skills {

void InstalledSkills::search(const FileTree& tree, SkillsRoot root)
{
    if (tree.entry(root.path).kind != FileKind::Folder)
        return;
    const std::vector<std::string> files = FolderSearch(tree, root.path, root.search).find(root.kind);
    add(std::move(root), files);
}

void InstalledSkills::add(SkillsRoot root, const std::vector<std::string>& files)
{
    for (const std::string& file : files) {
        const std::string path = joinPath(root.path, file);
        const std::string_view stem = nameOf(file) == skillFileName
                                          ? parentOf(path)
                                          : std::string_view(path).substr(0, path.rfind('.'));
        const bool isNamedByPath = factsOf(root.kind).isNamedByPath && stem.size() > root.path.size();
        skills.push_back(
            {roots.size(), file,
             isNamedByPath ? replaced(pathBelow(stem, root.path), "/", ":") : std::string(nameOf(stem))});
    }
    roots.push_back(std::move(root));
}

void InstalledSkills::removeRepeats(const FileTree& tree)
{
    std::set<std::string> seen;
    std::erase_if(skills,
                  [&](const FoundSkill& skill) { return !seen.insert(tree.realPath(pathOf(skill))).second; });
}

} // namespace skills
