#include "skills/library/installed.h"

#include "skills/agents/agents.h"

#include <QDir>
#include <QProcessEnvironment>

#include <set>

namespace skills {
namespace {

/// The project and, inside a repository, each folder above it up to the repository's root.
std::vector<std::string> projectFolders(const FileTree& tree, const std::string& project)
{
    std::vector<std::string> folders{project};
    for (std::string folder = absolutePath(project);; folders.push_back(folder)) {
        if (tree.entry(joinPath(folder, ".git")).kind != FileKind::Missing)
            return folders;
        if (parentOf(folder) == folder || parentOf(folder) == ".")
            return {project};
        folder = std::string(parentOf(folder));
    }
}

/// Every agent's, each after a slash.
const std::set<std::string>& knownFolders()
{
    static const std::set<std::string> folders = [] {
        std::set<std::string> all{"/.github/skills", "/.cursor/skills"};
        for (const Agent* agent : allAgents()) {
            for (const SkillsFolder& own : agent->facts().folders)
                all.insert('/' + std::string(own.path));
        }
        return all;
    }();
    return folders;
}

} // namespace

std::string projectAround(const FileTree& tree, const std::string& path)
{
    const std::string absolute = absolutePath(path);
    std::string folder(tree.entry(absolute).kind == FileKind::File ? parentOf(absolute) : absolute);
    for (const Agent* agent : allAgents()) {
        for (const SkillsFolder& own : agent->facts().folders) {
            if (const std::size_t at = (folder + '/').find('/' + std::string(own.path) + '/');
                at != std::string::npos && at > 0)
                return folder.substr(0, at);
        }
    }
    return folder;
}

bool liesInAgentsFolder(std::string_view path)
{
    const std::string folder = std::string(path) + '/';
    return std::ranges::any_of(knownFolders(),
                               [&](const std::string& known) { return contains(folder, known + '/'); });
}

bool leadsToAgentsFolder(std::string_view path)
{
    for (std::string_view known : knownFolders()) {
        for (; known != "/"; known = parentOf(known)) {
            if (path.ends_with(known))
                return true;
        }
    }
    return false;
}

Installation installationFor(const std::string& project)
{
    Installation installation{normalPath(project), QDir::homePath().toStdString()};
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        installation.environment[name.toStdString()] = environment.value(name).toStdString();
    return installation;
}

std::vector<InstalledFolder> installedFolders(const FileTree& tree, const Agent& agent,
                                              const Installation& installation)
{
    const std::vector<std::string> projects = agent.facts().search.searchesUpward
                                                  ? projectFolders(tree, installation.project)
                                                  : std::vector{installation.project};
    std::vector<InstalledFolder> folders;
    for (const SkillsFolder& kind : agent.facts().folders) {
        for (const std::string& base :
             kind.scope == SkillsFolder::Scope::Personal ? std::vector{installation.home} : projects) {
            if (std::string path = joinPath(base, kind.path); tree.entry(path).kind == FileKind::Folder)
                folders.push_back({std::move(path), &kind});
        }
    }
    return folders;
}

std::vector<std::string> installedRoots(const FileTree& tree, std::span<const Agent* const> agents,
                                        const Installation& installation)
{
    std::vector<std::string> roots;
    for (const Agent* agent : agents) {
        // An agent with no folders of its own is shown everyone's.
        if (agent->facts().folders.empty() && agents.size() == 1)
            return installedRoots(tree, allAgents(), installation);
        for (const InstalledFolder& folder : installedFolders(tree, *agent, installation)) {
            if (!holds(roots, folder.path))
                roots.push_back(folder.path);
        }
    }
    return roots;
}

std::vector<std::string> otherAgentsRoots(const FileTree& tree, const Installation& installation)
{
    std::vector<std::string> roots{joinPath(installation.project, ".github/skills"),
                                   joinPath(installation.project, ".cursor/skills"),
                                   joinPath(installation.home, ".cursor/skills")};
    std::erase_if(roots, [&](const std::string& root) { return tree.entry(root).kind != FileKind::Folder; });
    return roots;
}

} // namespace skills
