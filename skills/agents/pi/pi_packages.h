#pragma once

#include "skills/agents/pi/pi_search.h"
#include "skills/agents/pi/pi_settings.h"

namespace skills {

/// The skill files of the `packages` in the settings, the project's first.
std::vector<PiFile> piPackageFiles(const FileTree& tree, const PiSettings& project, const PiSettings& user,
                                   const std::string& home, std::vector<FileProblem>& problems);

} // namespace skills
