#pragma once

#include "skills/budget/what_if.h"
#include "skills/files/changes/proposal.h"

namespace skills {

/// Where a skill is switched off.
enum class SwitchPlace { AgentSettings, SkillFiles };

/// Where the settings lie that switch a library's skills.
Installation installationOf(const FileTree& tree, const LibraryReport& report);

/// The changes that make a what-if true, with a remark on whom each affects. No skill is deleted.
/// A switch that `preferred` cannot hold goes to the other place. Throws Failure.
Proposal proposeWhatIf(const FileTree& tree, const LibraryReport& report, const Agent& agent,
                       const WhatIf& whatIf, SwitchPlace preferred);

} // namespace skills
