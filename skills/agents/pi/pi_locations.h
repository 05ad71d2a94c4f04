#pragma once

#include "skills/agents/agent.h"

namespace skills {

/// Pi's settings say both where skills lie and which are off, by patterns, so reading them means finding the
/// skills. `own` then holds the `InstalledSkills`.
AgentSettings resolvePiSkills(const FileTree& tree, const Installation& installation);

} // namespace skills
