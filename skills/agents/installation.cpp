#include "skills/agents/installation.h"

#include "skills/base/tr.h"
#include "skills/files/git/git_ignore.h"

#include <QDir>
#include <QProcessEnvironment>

namespace skills {

std::string_view scopeId(Scope scope)
{
    return std::array{"personal", "project", "plugin", "managed"}.at(static_cast<std::size_t>(scope));
}

QString scopeTitle(Scope scope)
{
    return std::array{Tr::tr("personal"), Tr::tr("project"), Tr::tr("plugin"), Tr::tr("managed")}.at(
        static_cast<std::size_t>(scope));
}

std::string Installation::variable(const std::string& name) const
{
    const auto found = environment.find(name);
    return found != environment.end() ? found->second : std::string();
}

std::string Installation::folderFrom(const std::string& variableName, std::string_view inHome) const
{
    const std::string folder = variable(variableName);
    if (folder.empty())
        return joinPath(home, inHome);
    return normalPath(folder.starts_with('/') ? folder : joinPath(workingFolder(), folder));
}

std::string Installation::systemPath(std::string_view inEtc) const
{
    const std::string standIn = variable("SKILL_STUDIO_ETC");
    return joinPath(standIn.empty() ? "/etc" : standIn, inEtc);
}

std::vector<std::string> Installation::foldersUpToRepository(const FileTree& tree) const
{
    std::vector<std::string> folders{workingFolder()};
    const std::string repository = repositoryAround(tree, folders.front());
    while (!repository.empty() && folders.back() != repository)
        folders.emplace_back(parentOf(folders.back()));
    return folders;
}

Installation installationFor(const std::string& project)
{
    Installation installation{normalPath(project), QDir::homePath().toStdString()};
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& name : environment.keys())
        installation.environment[name.toStdString()] = environment.value(name).toStdString();
    return installation;
}

} // namespace skills
