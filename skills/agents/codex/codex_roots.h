#pragma once

// Where Codex looks for skills.

#include "skills/agents/codex/codex_config.h"

namespace skills {

struct CodexRoot {
    SkillsRoot root;
    std::string realPath; // by which the index names it
    bool holdsBuiltIns = false;
};

/// What Codex keeps in `AgentSettings::own`.
struct CodexSetup {
    CodexConfig config;
    std::vector<CodexRoot> roots; // in the order in which they are searched and numbered
};

std::vector<CodexRoot> codexRoots(const FileTree& tree, const Installation& installation,
                                  const CodexConfig& config, const SearchRules& search,
                                  std::vector<FileProblem>& problems);

InstalledSkills searchCodexRoots(const FileTree& tree, std::span<const CodexRoot> roots);

} // namespace skills
