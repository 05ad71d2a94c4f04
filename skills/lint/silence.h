#pragma once

#include "skills/discovery/skill_files.h"
#include "skills/lint/finding.h"

namespace skills {

/// A comment that says `skill-studio: ignore RULE`. It covers its own line and the next.
struct Silence {
    std::string path;
    int line = 1;
    std::string rule;
};

/// Those in the main file, and in the bundled files that the findings are about, sorted for `applyPolicy`.
std::vector<Silence> findSilences(SkillFiles& files, const std::vector<Finding>& findings);

/// The severity that a policy, and those above it, give a finding of this rule. Nothing if the rule is off.
std::optional<Severity> severityUnder(const Policy& policy, std::string_view rule, Severity own);

/// Gives a finding the severity that the policy sets. Returns false if it is off, ignored or silenced.
bool applyPolicy(Finding& finding, const Policy& policy, std::span<const Silence> silences);

} // namespace skills
