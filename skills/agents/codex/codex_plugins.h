#pragma once

// Codex installs a plugin as a copy in plugins/cache/MARKETPLACE/NAME/VERSION.

#include "skills/agents/codex/codex_config.h"

namespace skills {

/// The skills folders of the installed plugins, in Codex's order.
std::vector<SkillsRoot> codexPluginRoots(const FileTree& tree, const CodexConfig& config,
                                         const SearchRules& search, std::vector<FileProblem>& problems);

/// The name in a folder's manifest; empty if it has none.
std::string codexPluginName(const FileTree& tree, const std::string& folder);

/// The part of a path that ends in plugins/cache/MARKETPLACE; empty if there is none.
std::string_view marketplaceCacheOf(std::string_view path);

} // namespace skills
