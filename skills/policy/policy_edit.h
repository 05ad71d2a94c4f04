#pragma once

#include "skills/policy/policy.h"

namespace skills {

/// What the settings page shows of a policy, each as it is written.
struct PolicyValues {
    std::map<std::string, std::vector<std::string>> lists; // agents, ignore, fields and required
    std::map<std::string, std::string> scalars; // tokenizer, budgets.index, budgets.full, and rules.ID

    /// Throws Failure if the YAML is broken.
    static PolicyValues of(const std::string& text);
};

/// Changes only the values that differ; an empty one is removed. Throws Failure if the result has a mistake.
std::string withPolicyValues(std::string text, const PolicyValues& wanted);

} // namespace skills
