#pragma once

// What Claude Code's plugin and marketplace manifests say about the folders around them.

#include "skills/files/tree/file_tree.h"

namespace skills {

struct Plugin {
    std::string name;
    std::string marketplace;
    std::string folder;                    // absolute
    std::vector<std::string> skillFolders; // absolute: skills, or folders of them
    std::vector<std::string> commandPaths; // absolute: commands, or folders of them
};

/// Reads `folder`/.claude-plugin. `absoluteFolder` is the same folder.
std::vector<Plugin> readPlugins(const FileTree& tree, const std::string& folder,
                                const std::string& absoluteFolder, std::vector<FileProblem>& problems);

/// The plugin whose folder holds an absolute path, by the manifests above it.
std::optional<Plugin> pluginAround(const FileTree& tree, const std::string& path);

} // namespace skills
