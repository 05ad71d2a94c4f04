#pragma once

#include "skills/agents/installed_skills.h"

namespace skills {

/// The user's own folder: ~/.config/opencode, unless that is moved.
std::string openCodeHome(const Installation& installation);

/// The files that may hold the settings of the user and the project. Each overrides those before it.
std::vector<std::string> openCodeSettingsFiles(const FileTree& tree, const Installation& installation);

/// `addedPaths` are the folders that the settings name, as written there.
InstalledSkills findOpenCodeSkills(const FileTree& tree, const Installation& installation, SearchRules rules,
                                   const std::vector<std::string>& addedPaths);

} // namespace skills
