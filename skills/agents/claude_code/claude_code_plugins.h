#pragma once

#include "skills/agents/claude_code/claude_code_settings.h"

namespace skills {

struct ClaudePlugin {
    Plugin layout;
    InstalledPlugin installed;
};

/// Those from marketplaces and those that lie in a skills folder, in the order of loading. Plugins that are
/// installed and switched off are among them.
std::vector<ClaudePlugin> findClaudePlugins(const FileTree& tree, const Installation& installation,
                                            const ClaudeSettings& settings);

} // namespace skills
