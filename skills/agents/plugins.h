#pragma once

// What Claude Code's plugin and marketplace manifests say about the folders around them.

#include "skills/files/tree/file_tree.h"

#include <QJsonObject>

namespace skills {

/// The marketplace of a plugin that simply lies in a skills folder.
inline constexpr std::string_view skillsFolderMarketplace = "skills-dir";

struct Plugin {
    std::string name;
    std::string marketplace;
    std::string folder;                    // absolute
    std::vector<std::string> skillFolders; // absolute, in the order of loading: skills, or folders of them
    std::vector<std::string> commandPaths; // the same: commands, or folders of them
    std::string linkBoundary; // links that lead out of this folder are not followed; may be empty
    bool isRefused = false;   // its manifest keeps it from loading at all
};

/// Why a plugin does not load a skill that lies in it.
enum class PluginOmission {
    None,
    Sample, // test data or an example, which nobody expects to load
    Refused,
    InManifestFolder,
    BehindFoldersOwnSkill,
    InsideSkill,
    TooDeep,
    AtRoot,
    Unlisted,
};

/// Whether a manifest may give a path so.
bool isManifestPath(std::string_view path);

/// The plugin in an absolute folder, by its own manifest and by its `entry` in a marketplace, if any.
Plugin readPlugin(const FileTree& tree, const std::string& folder, const QJsonObject& entry = {},
                  const std::string& marketplaceFolder = {});

/// The absolute folder of a marketplace's entry; empty if that is a repository elsewhere.
std::string sourceFolderOf(const QJsonObject& entry, const QJsonObject& marketplace,
                           const std::string& marketplaceFolder);

/// Reads `folder`/.claude-plugin. `absoluteFolder` is the same folder.
std::vector<Plugin> readPlugins(const FileTree& tree, const std::string& folder,
                                const std::string& absoluteFolder, std::vector<FileProblem>& problems);

/// The plugin whose folder holds an absolute path, by the manifests above it.
std::optional<Plugin> pluginAround(const FileTree& tree, const std::string& path);

} // namespace skills
