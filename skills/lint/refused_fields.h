#pragma once

#include "skills/discovery/skill_files.h"
#include "skills/lint/harm.h"

namespace skills {

/// The fields for which agents skip a well-formed skill. Each agent has rules of its own for their values,
/// so a field is found by letting the agent read it in an otherwise plain skill.
class RefusedFields {
public:
    void find(SkillFiles& files, const SkillDocument& document,
              const std::vector<std::pair<const Agent*, Reading>>& readings);

    /// Whether the agent refuses some field, but not this one.
    bool blamesOnlyOthers(const Agent& agent, std::string_view key) const;
    /// Adds the agents that refuse this field to a finding's harm. They then count as reported.
    void moveInto(Harm& harm, std::string_view key);
    /// A key that is not reported yet. It is empty for agents that skip the skill for no one field.
    std::optional<std::string> nextKey() const;

private:
    struct Refusal {
        const Agent* agent;
        std::string key;
    };

    std::vector<Refusal> refusals_;
};

} // namespace skills
