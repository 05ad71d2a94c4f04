#pragma once

#include "skills/agents/reading.h"

namespace skills {

/// How Claude Code finds, repairs and reads a file's frontmatter. It never drops a file.
Reading readAsClaudeCode(const SkillSource& source);

} // namespace skills
