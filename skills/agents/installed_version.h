#pragma once

#include "skills/agents/agent.h"

namespace skills {

/// The version of the agent's program on the PATH, read from the files around it; empty if that cannot be
/// told. The program is never started.
QString installedVersion(const FileTree& tree, const Agent& agent, const Installation& installation);

/// A sentence if that version is newer than the one that is modelled; otherwise empty.
QString describeNewerVersion(const FileTree& tree, const Agent& agent, const Installation& installation);

} // namespace skills
