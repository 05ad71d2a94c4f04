#pragma once

#include "skills/files/proposal.h"
#include "skills/library/skill.h"

namespace skills {

/// Changes the field, the folder and the links to it; and, under `roots` and in the manifests above the
/// skill, the paths into it and the calls of it. Plain words stay. Throws Failure.
Proposal proposeRename(const FileTree& tree, const SkillLocation& skill, const std::string& name,
                       const std::vector<std::string>& roots);

/// A copy beside the skill, which names itself by the new name. Throws Failure.
Proposal proposeDuplicate(const FileTree& tree, const SkillLocation& skill, const std::string& name);

} // namespace skills
