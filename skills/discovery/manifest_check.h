#pragma once

#include "skills/files/tree/file_tree.h"

namespace skills {

struct ManifestMismatch : FileProblem {
    std::string subject; // the message in English, by which baselines know it
};

/// What the manifests of plugins and marketplaces say, held against the folders.
struct ManifestNotes {
    std::vector<ManifestMismatch> mismatches;
    // What they bring that is no skill, and so is not reviewed. Each is a name or a path.
    std::vector<std::string> remotePlugins;
    std::vector<std::string> subagentFolders;
    std::vector<std::string> hookFiles;
    std::vector<std::string> serverFiles;
};

/// `manifests` is a `.claude-plugin` or `.codex-plugin` folder.
void checkManifests(const FileTree& tree, const std::string& manifests, ManifestNotes& notes);

} // namespace skills
