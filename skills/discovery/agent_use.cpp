#include "skills/discovery/agent_use.h"

#include "skills/discovery/installed_files.h"

namespace skills {
namespace {

bool hasFolder(const Agent& agent, std::string_view path)
{
    const std::vector<SkillsFolder>& folders = agent.facts().folders;
    return std::ranges::find(folders, path, &SkillsFolder::path) != folders.end();
}

bool isReadByEstablishedAgent(const SkillsFolder& folder)
{
    return std::ranges::any_of(allAgents(), [&](const Agent* agent) {
        return !agent->facts().isAdvisoryByDefault && hasFolder(*agent, folder.path);
    });
}

} // namespace

AgentUse::AgentUse(const FileTree& tree, const std::optional<Installation>& installation,
                   const std::vector<AgentInstallation>& installed)
    : tree_(tree)
{
    for (const Agent* agent : Targets::byDefault().advisory) {
        Advisory& advisory = advisories_.emplace_back(Advisory{agent});
        for (const SkillsFolder& folder : agent->facts().folders) {
            if (isReadByEstablishedAgent(folder))
                continue;
            if (folder.scope != Scope::Personal)
                advisory.projectFolders.push_back(folder.path);
            else if (installation && isFolder(agent->personalFolder(folder, *installation)))
                advisory.isInUseEverywhere = true;
        }
        const auto own = std::ranges::find(installed, agent, &AgentInstallation::agent);
        if (own == installed.end())
            continue;
        advisory.installed = own->found;
        for (const FoundSkill& skill : own->found.skills)
            advisory.installedFiles.insert(realFileOf(tree, own->found.pathOf(skill)));
    }
    if (!installation)
        return;
    const std::string project = installation->workingFolder();
    const std::vector<const Agent*> used = usedFrom(project, project);
    for (Advisory& advisory : advisories_)
        advisory.isInUseEverywhere |= holds(used, advisory.agent);
}

void AgentUse::describe(SkillLocation& skill)
{
    if (advisories_.empty())
        return;
    const bool isInAgentsFolder = liesInAgentsFolder(skill.absoluteFile);
    // Outside a repository, the project is the opened folder or the one above the agents' folder.
    std::string top = absolutePath(skill.root);
    if (isInAgentsFolder) {
        if (std::string project = projectAround(tree_, skill.absoluteFile); isWithin(top, project))
            top = std::move(project);
    }
    std::string_view start = parentOf(skill.absoluteFile);
    // A skill's own folder is worth a look only if it is the whole project.
    if (skill.ownsFolder && start != top && repositoryOf(start) != start)
        start = parentOf(start);
    const std::vector<const Agent*> used = usedFrom(start, top);
    for (const Advisory& advisory : advisories_) {
        if (advisory.isInUseEverywhere || holds(used, advisory.agent))
            skill.agentsInUse.push_back(advisory.agent);
        if ((isInAgentsFolder || skill.scope) && !looksAt(advisory, skill))
            skill.agentsElsewhere.push_back(advisory.agent);
    }
}

/// Looks in `folder` and upward, as far as the repository's root or, without one, as far as `top`.
std::vector<const Agent*> AgentUse::usedFrom(std::string_view folder, std::string_view top)
{
    if (const std::string& repository = repositoryOf(folder); !repository.empty())
        top = repository;
    std::vector<const Agent*> used;
    for (;; folder = parentOf(folder)) {
        const auto [known, isNew] = usedIn_.try_emplace(std::string(folder));
        const auto exists = [&](std::string_view own) { return isFolder(joinPath(folder, own)); };
        for (const Advisory& advisory : advisories_) {
            if (isNew && std::ranges::any_of(advisory.projectFolders, exists))
                known->second.push_back(advisory.agent);
        }
        used.insert(used.end(), known->second.begin(), known->second.end());
        if (folder == top || !isWithin(folder, top) || parentOf(folder) == folder)
            return used;
    }
}

/// Empty outside a repository. Skills share the folders above them, so each is looked at once.
const std::string& AgentUse::repositoryOf(std::string_view folder)
{
    if (const auto known = repositories_.find(std::string(folder)); known != repositories_.end())
        return known->second;
    std::string repository;
    if (tree_.entry(joinPath(folder, ".git")).exists())
        repository = folder;
    else if (parentOf(folder) != folder)
        repository = repositoryOf(parentOf(folder));
    return repositories_.emplace(folder, std::move(repository)).first->second;
}

/// Whether the skill lies in one of the agent's folders, or a link there leads to it.
bool AgentUse::looksAt(const Advisory& advisory, const SkillLocation& skill) const
{
    if (advisory.installed) {
        const auto holdsSkill = [&](const SkillsRoot& root) {
            return isWithin(skill.absoluteFile, root.path);
        };
        return advisory.installedFiles.contains(skill.realFile) ||
               std::ranges::any_of(advisory.installed->roots, holdsSkill);
    }
    const std::vector<SkillsFolder>& folders = advisory.agent->facts().folders;
    const auto holdsSkill = [&](const SkillsFolder& folder) {
        return contains(skill.absoluteFile, '/' + std::string(folder.path) + '/');
    };
    if (std::ranges::any_of(folders, holdsSkill))
        return true;
    const std::string project = projectAround(tree_, skill.absoluteFile);
    const std::string file = joinPath(skill.folderName, skillFileName);
    return std::ranges::any_of(folders, [&](const SkillsFolder& folder) {
        return realFileOf(tree_, joinPath(joinPath(project, folder.path), file)) == skill.realFile;
    });
}

} // namespace skills
