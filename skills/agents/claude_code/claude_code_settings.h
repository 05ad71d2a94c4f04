#pragma once

#include "skills/agents/agent.h"
#include "skills/agents/claude_code/claude_code_reader.h"

namespace skills {

inline constexpr const char* claudeBudgetVariable = "SLASH_COMMAND_TOOL_CHAR_BUDGET";

struct ClaudeWorkflow {
    std::string name;
    std::string text;
};

/// What `AgentSettings::own` holds for Claude Code.
struct ClaudeSettings {
    struct PluginSwitch {
        std::string id; // NAME@MARKETPLACE
        bool isOn = true;
    };

    std::vector<PluginSwitch> plugins; // in the order of loading
    std::size_t longestText = longestEntryText;
    bool hasBundledSkills = true;
    bool hasWorkflows = true;
    bool hasOlderModel = false;
    std::map<std::string, double> usage; // by name: how much a skill was called, and how lately
    std::vector<ClaudeWorkflow> workflows;

    static const ClaudeSettings& of(const AgentSettings& settings);
};

/// ~/.claude, unless a variable moves it.
std::string claudeHome(const Installation& installation);

struct ClaudeFolder {
    std::string path;
    Scope scope;
};

/// The folders that may hold skills/, commands/ and workflows/, in the order of precedence.
std::vector<ClaudeFolder> claudeFolders(const FileTree& tree, const Installation& installation);

AgentSettings readClaudeSettings(const FileTree& tree, const Installation& installation);

std::string claudeSwitchesPath(const Installation& installation);
std::string withClaudeSwitches(std::string text, std::span<const SwitchWish> wishes);

} // namespace skills
