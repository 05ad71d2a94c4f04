#pragma once

#include "skills/agents/reading.h"

namespace skills {

/// How Claude Code finds, repairs and reads a file's frontmatter. It never drops a file.
Reading readAsClaudeCode(const SkillSource& source);

/// Its parse of the frontmatter alone, with its repair.
std::shared_ptr<const YamlDocument> parseAsClaudeCode(const SkillDocument& document,
                                                      std::string_view frontmatter);

} // namespace skills
