#pragma once

#include "skills/agents/reading.h"

namespace skills {

/// How Codex finds, repairs and reads a skill's frontmatter.
Reading readAsCodex(const SkillSource& source);

} // namespace skills
