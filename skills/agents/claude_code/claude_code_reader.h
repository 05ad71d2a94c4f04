#pragma once

#include "skills/agents/reading.h"

namespace skills {

/// In UTF-16 units, unless a setting says otherwise.
inline constexpr std::size_t longestEntryText = 1536;

/// How Claude Code finds, repairs and reads a file's frontmatter. It never drops a file.
Reading readAsClaudeCode(const SkillSource& source);

/// With invisible characters as spaces, and angle brackets escaped.
std::string cleanedForIndex(std::string_view text);

/// Its parse of the frontmatter alone, with its repair.
std::shared_ptr<const YamlDocument> parseAsClaudeCode(const SkillDocument& document,
                                                      std::string_view frontmatter);

} // namespace skills
