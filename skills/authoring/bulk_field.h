#pragma once

#include "skills/files/file_tree.h"
#include "skills/files/proposal.h"
#include "skills/library/skill_location.h"

namespace skills {

/// Sets one field in many main files, as `skillctl set` would; with no words, removes it.
/// Files whose fields cannot be edited are left out, and named in the remark.
Proposal proposeFieldForAll(const FileTree& tree, const std::vector<SkillLocation>& skills,
                            const std::string& key, const std::vector<std::string>& words);

} // namespace skills
