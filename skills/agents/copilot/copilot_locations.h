#pragma once

#include "skills/agents/copilot/copilot_settings.h"

namespace skills::copilot {

/// The source of the folders that a setting or a variable adds.
inline constexpr std::string_view customSource = "custom";

/// The project's skills, the user's, the plugins' and those in added folders; then the commands.
InstalledSkills findInstalled(const Agent& agent, const FileTree& tree, const Installation& installation,
                              const OwnSettings& settings);

} // namespace skills::copilot
