#pragma once

// What Codex's config.toml files, laid one over another, say about skills.

#include "skills/agents/agent.h"

namespace skills {

constexpr std::int64_t highestCodexBudget = 10'000; // that a setting can give

/// A `[[skills.config]]` table. It has either a file or a name.
struct CodexSkillRule {
    std::string realFile;
    std::string name;
    bool isEnabled = true;

    bool fits(const std::string& skillName, const std::string& skillFile) const
    {
        return realFile.empty() ? name == skillName : realFile == skillFile;
    }
};

struct CodexConfig {
    std::string home;                        // CODEX_HOME
    std::vector<std::string> projectFolders; // from the working folder up to the project's root
    std::vector<CodexSkillRule> rules;
    std::map<std::string, bool> plugins; // whether each `name@marketplace` is enabled
    std::optional<std::int64_t> window;
    std::optional<std::int64_t> budgetLimit;
    bool omitsDescriptions = true;
    bool hasBuiltIns = true;
    bool sendsIndex = true;

    /// The last rule that fits decides. Without an index, all skills count as off.
    bool enables(const std::string& name, const std::string& realFile) const;
};

std::string codexHome(const Installation& installation);
std::string codexConfigPath(const Installation& installation);

CodexConfig readCodexConfig(const FileTree& tree, const Installation& installation,
                            std::vector<FileProblem>& problems);

} // namespace skills
