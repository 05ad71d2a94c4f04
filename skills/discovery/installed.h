// Where agents have their skills on this machine.
#pragma once

#include "skills/agents/agents.h"

namespace skills {

/// The project that a path lies in: the folder above an agent's own, or else the path's folder. It is
/// absolute.
std::string projectAround(const FileTree& tree, const std::string& path);

/// Whether some agent has a skills or commands folder in this one.
bool hasAgentsFolder(const FileTree& tree, const std::string& project);

/// Whether an absolute path is some agent's usual folder, or lies in one.
bool liesInAgentsFolder(std::string_view path);
/// Whether it is such a folder, or one of those that its name starts with, such as `.claude`.
bool leadsToAgentsFolder(std::string_view path);

/// One agent's settings, and the files that it finds.
struct AgentInstallation {
    const Agent* agent;
    AgentSettings settings;
    InstalledSkills found;
};

/// An agent with no folders of its own is shown everyone's skills, so they are looked for too.
std::vector<AgentInstallation> findInstallations(const FileTree& tree, std::vector<const Agent*> agents,
                                                 const Installation& installation);

/// The folders to search for all that these agents have, or might be meant to have, each once. With every
/// agent, those of other programs are among them.
std::vector<std::string> foldersToSearch(const FileTree& tree, const std::vector<AgentInstallation>& agents,
                                         const Installation& installation);

/// The fewest folders through which these agents, or other programs, get a new skill. The first is the one
/// that most agents read. Throws Failure.
std::vector<std::string> foldersToInstallInto(const FileTree& tree, const std::vector<std::string>& ids,
                                              const Installation& installation, Scope scope);

} // namespace skills
