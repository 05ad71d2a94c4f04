#include "skills/discovery/installed.h"

#include "skills/base/failure.h"

namespace skills {
namespace {

template <class Test>
bool anyAgentsFolder(const Test& test)
{
    return std::ranges::any_of(agentsFolders(SkillKind::Skill), test) ||
           std::ranges::any_of(agentsFolders(SkillKind::Command), test);
}

/// The absolute or project-relative skills folders of an agent or another program, in one scope.
std::vector<std::string> foldersOf(std::string_view id, const Installation& installation, Scope scope)
{
    const std::string& base = scope == Scope::Personal ? installation.home : installation.project;
    if (const auto place = std::ranges::find(otherPlaces(), id, &OtherPlace::id);
        place != otherPlaces().end())
        return {joinPath(base, place->folder)};
    const Agent& agent = *findAgent(id);
    std::vector<std::string> folders;
    for (const SkillsFolder& own : agent.facts().folders) {
        if (own.scope == scope && own.kind == SkillKind::Skill)
            folders.push_back(scope == Scope::Personal ? agent.personalFolder(own, installation)
                                                       : joinPath(base, own.path));
    }
    return folders;
}

} // namespace

std::string projectAround(const FileTree& tree, const std::string& path)
{
    const std::string absolute = absolutePath(path);
    std::string folder(tree.entry(absolute).kind == FileKind::File ? parentOf(absolute) : absolute);
    anyAgentsFolder([&](const std::string& own) {
        const std::size_t at = (folder + '/').find(own + '/', 1);
        folder.resize(std::min(at, folder.size()));
        return at != std::string::npos;
    });
    return folder;
}

bool hasAgentsFolder(const FileTree& tree, const std::string& project)
{
    return anyAgentsFolder(
        [&](const std::string& own) { return tree.entry(project + own).kind == FileKind::Folder; });
}

bool liesInAgentsFolder(std::string_view path)
{
    const std::string folder = std::string(path) + '/';
    return anyAgentsFolder([&](const std::string& own) { return contains(folder, own + '/'); });
}

bool leadsToAgentsFolder(std::string_view path)
{
    return anyAgentsFolder([&](std::string_view own) {
        while (own != "/" && !path.ends_with(own))
            own = parentOf(own);
        return own != "/";
    });
}

std::vector<AgentInstallation> findInstallations(const FileTree& tree, std::vector<const Agent*> agents,
                                                 const Installation& installation)
{
    if (std::ranges::all_of(agents, [](const Agent* agent) { return agent->facts().folders.empty(); }))
        agents.assign(allAgents().begin(), allAgents().end());
    std::vector<AgentInstallation> all;
    for (const Agent* agent : agents) {
        AgentInstallation& own =
            all.emplace_back(AgentInstallation{agent, agent->readSettings(tree, installation), {}});
        own.found = agent->findInstalled(tree, installation, own.settings);
    }
    return all;
}

std::vector<std::string> foldersToSearch(const FileTree& tree, const std::vector<AgentInstallation>& agents,
                                         const Installation& installation)
{
    std::vector<std::string> folders;
    const std::string working = installation.workingFolder();
    const auto add = [&](const std::string& absolute) {
        // The project's own are spelt as the user spelt the project.
        const bool isInProject = isWithin(absolute, working) && !installation.project.starts_with('/');
        const std::string folder =
            isInProject ? normalPath(joinPath(installation.project, pathBelow(absolute, working))) : absolute;
        if (!holds(folders, folder) && tree.entry(folder).kind == FileKind::Folder)
            folders.push_back(folder);
    };
    for (const AgentInstallation& agent : agents) {
        for (const SkillsRoot& root : agent.found.roots)
            add(root.path);
    }
    if (agents.size() == allAgents().size()) {
        for (const OtherPlace& place : otherPlaces()) {
            add(joinPath(working, place.folder));
            add(joinPath(installation.home, place.folder));
        }
    }
    return folders;
}

std::vector<std::string> foldersToInstallInto(const FileTree& tree, const std::vector<std::string>& ids,
                                              const Installation& installation, Scope scope)
{
    const auto readersOf = [&](const std::string& folder) {
        return std::ranges::count_if(allAgents(), [&](const Agent* agent) {
            return holds(foldersOf(agent->id(), installation, scope), folder);
        });
    };
    std::vector<std::string> choices;
    for (const std::string& id : ids) {
        const std::vector<std::string> own = foldersOf(id, installation, scope);
        if (own.empty())
            throw Failure(Tr::tr("%1 has no skills folder of its own.").arg(findAgent(id)->title()));
        choices.insert(choices.end(), own.begin(), own.end());
    }
    std::ranges::stable_sort(choices, std::greater(), readersOf);

    std::vector<std::string> waiting = ids;
    std::vector<std::string> folders;
    for (const std::string& folder : choices) {
        const auto served = std::erase_if(waiting, [&](const std::string& id) {
            return holds(foldersOf(id, installation, scope), folder);
        });
        const bool isLinkedAlready = std::ranges::any_of(
            folders, [&](const std::string& other) { return tree.realPath(other) == tree.realPath(folder); });
        if (served > 0 && !isLinkedAlready)
            folders.push_back(folder);
    }
    return folders;
}

} // namespace skills
