#pragma once

// The `[[skills.config]]` tables of ~/.codex/config.toml, which switch skills off.

#include "skills/agents/agent.h"

namespace skills {

std::string codexConfigPath(const Installation& installation);
AgentSettings readCodexConfig(const FileTree& tree, const Installation& installation);

std::string withCodexSwitches(const std::string& text, std::span<const SwitchWish> wishes,
                              const FileTree& tree);

} // namespace skills
