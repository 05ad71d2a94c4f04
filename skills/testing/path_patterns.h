#pragma once

#include "skills/files/tree/ignore_rules.h"

namespace skills {

/// A skill's `paths`, matched as Claude Code does: braces expanded, a trailing /** removed, the rest as in
/// .gitignore.
IgnoreRules pathPatternsOf(const std::vector<std::string>& globs);

} // namespace skills
