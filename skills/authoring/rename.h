#pragma once

#include "skills/discovery/skill.h"
#include "skills/files/changes/proposal.h"

namespace skills {

/// Changes the field, the folder, the links to it and its switches in the agents' settings; and, throughout
/// its repository, the paths into it and the calls of it. Plain words stay. The remark lists what else may
/// mention it. A `root` narrows the search or, outside a repository, widens it. Throws Failure.
Proposal proposeRename(const FileTree& tree, const SkillLocation& skill, const std::string& name,
                       const std::string& root = {});

/// A copy beside the skill, which names itself by the new name. Throws Failure.
Proposal proposeDuplicate(const FileTree& tree, const SkillLocation& skill, const std::string& name);

} // namespace skills
