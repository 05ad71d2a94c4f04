#pragma once

#include "skills/agents/agent.h"
#include "skills/document/fields.h"

namespace skills {

/// The first is the default.
std::span<const Agent* const> allAgents();
const Agent* findAgent(std::string_view id);

/// Every agent's usual folders for one kind of file, each once and after a slash.
const std::vector<std::string>& agentsFolders(SkillKind kind);

/// "Claude Code and Pi": those of the real agents for which the test holds.
QString agentsThat(const std::function<bool(const Agent&)>& test);
/// What a field is for, and which agents read it.
QString helpFor(const Field& field);

/// A place for skills of a program whose prompt is built on its servers, and so cannot be modelled.
struct OtherPlace {
    std::string_view id;
    const char* title;
    std::string_view folder; // below the home folder and the project alike
};

std::span<const OtherPlace> otherPlaces();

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
    std::vector<const Agent*>
        advisory; // those of `agents` that are advisory by default and that nobody named

    static Targets byDefault();
    /// Those of every agent and validator.
    static std::vector<std::string> allIds();
    std::vector<std::string> ids() const;
    /// False if `id` names neither an agent nor a validator.
    bool add(std::string_view id);
};

} // namespace skills
