#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/files/changes/proposal.h"
#include "skills/files/tree/file_tree.h"

namespace skills {

/// Moves a legacy command into the skills folder beside its commands folder, and gives it the two required
/// fields. If `name` is empty, the command keeps its name. Throws Failure.
Proposal proposeConvertCommand(const FileTree& tree, const SkillLocation& command, std::string name);

} // namespace skills
