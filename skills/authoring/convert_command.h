#pragma once

#include "skills/files/file_tree.h"
#include "skills/files/proposal.h"
#include "skills/library/skill_location.h"

namespace skills {

/// Moves a legacy command into the skills folder beside its commands folder, and gives it the two required
/// fields. An empty name stands for the command's own. Throws Failure.
Proposal proposeConvertCommand(const FileTree& tree, const SkillLocation& command, std::string name);

} // namespace skills
