#include "skills/discovery/installed_files.h"

namespace skills {

InstalledFiles::InstalledFiles(const FileTree& tree, const std::vector<AgentInstallation>& agents)
{
    for (const AgentInstallation& agent : agents) {
        for (const SkillsRoot& root : agent.found.roots)
            roots_.push_back(&root);
        builtInFolders_.insert(builtInFolders_.end(), agent.found.builtInFolders.begin(),
                               agent.found.builtInFolders.end());
        std::unordered_map<std::string, int> occurrences;
        for (const FoundSkill& skill : agent.found.skills) {
            const std::string path = agent.found.pathOf(skill);
            const std::string real = realFileOf(tree, path);
            const File& file = files_.emplace_back(
                File{path, real, skill.folderName, &agent.found.roots[skill.root], ++occurrences[real]});
            byReal_.emplace(file.real, &file);
        }
    }
}

std::vector<const InstalledFiles::File*> InstalledFiles::files() const
{
    std::vector<const File*> all;
    for (const File& file : files_)
        all.push_back(&file);
    return all;
}

std::vector<std::string> InstalledFiles::commandsFolders() const
{
    std::vector<std::string> folders;
    for (const SkillsRoot* root : roots_) {
        if (root->kind == SkillKind::Command && root->plugin.folder != root->path)
            folders.push_back(root->path);
    }
    return folders;
}

void InstalledFiles::describe(SkillLocation& skill) const
{
    const SkillsRoot* root = nullptr;
    if (const auto found = byReal_.find(skill.realFile); found != byReal_.end()) {
        root = found->second->root;
        if (root->kind == SkillKind::Command) {
            skill.kind = SkillKind::Command;
            skill.folderName = found->second->folderName;
        } else if (skill.kind != SkillKind::Misnamed) {
            skill.kind = skill.ownsFolder ? SkillKind::Skill : SkillKind::Loose;
        }
    } else {
        for (const SkillsRoot* other : roots_) {
            if (isWithin(skill.absoluteFile, other->path) &&
                (root == nullptr || other->path.size() > root->path.size()))
                root = other;
        }
    }
    if (root == nullptr)
        return;
    skill.scope = root->scope;
    if (!root->plugin.name.empty()) {
        skill.plugin = root->plugin.name;
        skill.pluginFolder = root->plugin.folder;
    }
}

std::string realFileOf(const FileTree& tree, const std::string& path)
{
    return joinPath(tree.realPath(std::string(parentOf(path))), nameOf(path));
}

} // namespace skills
