#pragma once

#include "skills/agents/agent.h"

#include <QSet>

namespace skills {

struct GeminiSettings {
    bool hasSkills = true;
    QSet<QString> disabled; // in lower case
    std::vector<InstalledPlugin> extensions;

    /// The defaults where none were read.
    static const GeminiSettings& of(const AgentSettings& settings);

    bool disables(std::string_view name) const;
};

/// What stands for the user's whole home folder, which a variable may move.
std::string geminiHome(const Installation& installation);

AgentSettings readGeminiSettings(const FileTree& tree, const Installation& installation);

std::string withGeminiSwitches(std::string_view text, std::span<const SwitchWish> wishes);

} // namespace skills
