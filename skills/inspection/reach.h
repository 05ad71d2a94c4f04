#pragma once

#include "skills/discovery/skill_files.h"

namespace skills {

/// For each bundled file, how many mentions lead from the main file to it; nothing if none do.
std::vector<std::optional<int>> hopsToFiles(SkillFiles& files);

} // namespace skills
