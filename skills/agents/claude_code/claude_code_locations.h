#pragma once

#include "skills/agents/claude_code/claude_code_settings.h"

namespace skills {

/// All that Claude Code finds, in the order of its index.
InstalledSkills findClaudeSkills(const FileTree& tree, const Installation& installation,
                                 const ClaudeSettings& settings, const SearchRules& rules);

} // namespace skills
