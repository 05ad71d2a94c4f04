#pragma once

#include "skills/analysis/library_report.h"
#include "skills/files/changes/proposal.h"

namespace skills {

/// Moves a skill to the trash and removes the links to it. The remark names the skills that use it.
Proposal proposeDeleteSkill(const FileTree& tree, const LibraryReport& report, std::size_t skill);

} // namespace skills
