#pragma once

#include "skills/agents/agent.h"

namespace skills {

/// The text of the user's config.toml with the wishes granted. Throws Failure.
std::string withCodexSwitches(const std::string& text, std::span<const SwitchWish> wishes,
                              const FileTree& tree);

} // namespace skills
