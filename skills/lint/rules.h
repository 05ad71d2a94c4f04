#pragma once

#include "skills/base/tr.h"
#include "skills/lint/defect.h"
#include "skills/lint/library_check.h"

namespace skills {

/// One file under rules/: its rules, and whichever of the three kinds of check it has.
struct RuleFamily {
    std::vector<const Rule*> rules;
    DefectFinder findDefect = nullptr;
    void (*checkSkill)(SkillCheck& check) = nullptr;
    void (*checkLibrary)(LibraryCheck& check) = nullptr;
};

/// In the order in which defects are looked for.
std::span<const RuleFamily* const> ruleFamilies();
std::vector<const Rule*> allRules();
/// Whether the rule is about what a skill could do to its user.
bool isRisk(const Rule& rule);

/// The one finding for a main file that cannot be read at all.
void reportUnreadable(SkillCheck& check);

} // namespace skills
