// Changes to the files of one skill, named relative to its folder. Each throws Failure.

#pragma once

#include "skills/base/text_edit.h"
#include "skills/discovery/skill_location.h"
#include "skills/files/changes/proposal.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/files/tree/file_tree.h"

namespace skills {

/// Where a file of this name belongs by convention: under references/, scripts/ or assets/.
std::string conventionalPlace(std::string_view name);
/// What an empty file of this name should start with.
NewFile startingFile(const SkillLocation& skill, std::string name);

/// If `linksThem` is set, the main file gets a line for each file that it does not mention yet.
Proposal proposeAddFiles(const FileTree& tree, const SkillLocation& skill, const std::vector<NewFile>& files,
                         bool linksThem);
/// Also updates the links and paths to the file, and those in it.
Proposal proposeMoveFile(const FileTree& tree, const SkillLocation& skill, const std::string& from,
                         const std::string& to);
/// Links to the file are replaced by their text.
Proposal proposeDeleteFile(const FileTree& tree, const SkillLocation& skill, const std::string& file);

/// Returns the normalised name. Throws Failure if a new file of the skill cannot have it.
std::string freeFileName(const FileTree& tree, const SkillLocation& skill, std::string_view name);

/// Passes each UTF-8 text of a skill, by its path, through `edit`.
void editTextsOf(TextDrafts& drafts, const FileTree& tree, const SkillLocation& skill,
                 const std::function<TextEdits(const std::string& path, std::string_view text)>& edit);

} // namespace skills
