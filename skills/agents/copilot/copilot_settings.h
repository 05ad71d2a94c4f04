#pragma once

#include "skills/agents/agent.h"

namespace skills::copilot {

inline constexpr const char* homeVariable = "COPILOT_HOME";
inline constexpr const char* budgetVariable = "SKILL_CHAR_BUDGET";

/// A plugin, with the absolute paths that it is searched at.
struct PluginContents {
    InstalledPlugin plugin;
    std::vector<std::string> skillFolders;
    std::vector<std::string> commandPaths; // files or folders
};

/// Where the settings send it, besides its usual folders. All paths are absolute.
struct OwnSettings {
    std::vector<std::string> customFolders;
    std::vector<std::string> ignoredFolders;
    std::vector<PluginContents> plugins; // in order of precedence
};

std::string homeOf(const Installation& installation);
/// The only file in which single skills can be switched off.
std::string userSettingsPath(const Installation& installation);

AgentSettings readSettings(const FileTree& tree, const Installation& installation);
const OwnSettings& ownSettings(const AgentSettings& settings);

std::string withSwitches(std::string text, std::span<const SwitchWish> wishes);

} // namespace skills::copilot
