#pragma once

#include "skills/agents/agent.h"

#include <QRegularExpression>

namespace skills {

struct OpenCodeSettings {
    struct Rule {
        QRegularExpression names;
        bool denies = false;
    };

    std::vector<std::string> paths; // further skills folders, as written
    std::vector<Rule> rules;        // the last that matches a name decides

    /// Empty ones where none were read.
    static const OpenCodeSettings& of(const AgentSettings& settings);

    bool denies(std::string_view name) const;
};

AgentSettings readOpenCodeSettings(const FileTree& tree, const Installation& installation);

std::string withOpenCodeSwitches(std::string text, std::span<const SwitchWish> wishes);

} // namespace skills
