#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/files/changes/proposal.h"
#include "skills/files/tree/file_tree.h"

namespace skills {

/// Sets one field in many main files, as `skillctl set` would; with no words, removes it.
/// Files whose fields cannot be edited are left out, and named in the remark.
Proposal proposeFieldForAll(const FileTree& tree, const std::vector<SkillLocation>& skills,
                            const std::string& key, const std::vector<std::string>& words);

} // namespace skills
