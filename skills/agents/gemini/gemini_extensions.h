#pragma once

#include "skills/agents/installed_skills.h"

namespace skills {

/// What the settings say on where an extension may come from.
struct ExtensionLimits {
    QStringList allowedSources; // regular expressions; with none, all are allowed
    bool blocksGit = false;
};

/// The extensions in `folder`, in the order in which they load, and whether each is on in the working folder.
std::vector<InstalledPlugin> findGeminiExtensions(const FileTree& tree, const std::string& folder,
                                                  const std::string& workingFolder,
                                                  const ExtensionLimits& limits,
                                                  std::vector<FileProblem>& problems);

} // namespace skills
