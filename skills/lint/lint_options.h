#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/lint/finding.h"

namespace skills {

/// Whom a check is for, and how much each of them counts.
struct LintOptions {
    Targets targets = Targets::byDefault();
    Tokenizer tokenizer = Tokenizer::Claude5;
    // Set where the user has chosen these, over any policy.
    bool keepsTargets = false;
    bool keepsTokenizer = false;

    LintOptions under(const Policy& policy) const;

    /// False where nobody named an advisory agent, and the skill lies in a folder that it does not read.
    bool concerns(const Agent& agent, const SkillLocation& skill) const;
    /// Whether harm to this target alone is only worth a note.
    bool isAdvisory(const Agent& agent, const SkillLocation& skill) const;
};

/// Makes a note of a finding that would not exist but for advisory agents.
void softenIfAdvisory(Finding& finding, const std::function<bool(const Agent&)>& isAdvisory);

} // namespace skills
