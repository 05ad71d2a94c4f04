#pragma once

#include "skills/agents/agent.h"

namespace skills {

const Agent& claudeCodeAgent();
const Agent& codexAgent();
const Agent& codexWithDescriptionsAgent();
const Agent& geminiAgent();
const Agent& piAgent();
const Agent& genericAgent();

/// The line above the entries of the generic agent.
inline constexpr std::string_view genericIndexHeading = "Skills you can load with load_skill:";

/// The first is the default.
std::span<const Agent* const> allAgents();
const Agent* findAgent(std::string_view id);

/// A gate that a skill may have to pass, and that loads nothing itself.
struct Validator {
    std::string_view id;
    const char* titleSource;
    bool hasUploadRules = false;

    QString title() const;
};

std::span<const Validator> allValidators();

/// Whom a check is for.
struct Targets {
    std::vector<const Agent*> agents;
    std::vector<const Validator*> validators;

    static Targets byDefault();
    /// False if `id` names neither an agent nor a validator.
    bool add(std::string_view id);
};

} // namespace skills
