#pragma once

#include "skills/agents/agent.h"

namespace skills {

/// The project that a path lies in: the folder above an agent's own, or else the path's folder. It is
/// absolute.
std::string projectAround(const FileTree& tree, const std::string& path);

/// Whether an absolute path is some agent's skills folder, or lies in one.
bool liesInAgentsFolder(std::string_view path);
/// Whether it is such a folder, or one of those that its name starts with, such as `.claude`.
bool leadsToAgentsFolder(std::string_view path);

/// A project together with the user's home folder and the variables that agents heed.
Installation installationFor(const std::string& project);

/// One of an agent's folders as it exists on this machine.
struct InstalledFolder {
    std::string path;
    const SkillsFolder* kind;
};

/// The agent's folders that exist, the one that wins a shared name first.
std::vector<InstalledFolder> installedFolders(const FileTree& tree, const Agent& agent,
                                              const Installation& installation);

/// The folders to search for these agents, each once.
std::vector<std::string> installedRoots(const FileTree& tree, std::span<const Agent* const> agents,
                                        const Installation& installation);

/// Folders of agents that are not modelled (GitHub Copilot, Cursor), for browsing only.
std::vector<std::string> otherAgentsRoots(const FileTree& tree, const Installation& installation);

} // namespace skills
