#pragma once

#include "skills/authoring/skill_folder.h"
#include "skills/files/changes/text_drafts.h"

namespace skills {

/// Keeps a skill that an agent's settings switch off so under its new name. Returns the files that it edits.
std::vector<std::string> renameSwitches(TextDrafts& drafts, const FileTree& tree, const SkillFolder& folder,
                                        const std::vector<std::string>& oldNames, const std::string& name);

} // namespace skills
