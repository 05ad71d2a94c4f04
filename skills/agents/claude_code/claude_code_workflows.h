#pragma once

// Workflows are scripts, not skills, but they stand in the same index and take their part of its budget.

#include "skills/agents/claude_code/claude_code_settings.h"

namespace skills {

/// In the order of the index. Claude Code takes those of one plugin as the file system lists them; here they
/// are sorted by file.
std::vector<ClaudeWorkflow> findClaudeWorkflows(const FileTree& tree, const Installation& installation,
                                                const ClaudeSettings& settings);

} // namespace skills
