#include "skills/lint/rules.h"

namespace skills {

const RuleFamily& fileRules();
const RuleFamily& framingRules();
const RuleFamily& syntaxRules();
const RuleFamily& misreadRules();
const RuleFamily& requiredFieldRules();
const RuleFamily& nameRules();
const RuleFamily& fieldRules();
const RuleFamily& keyRules();
const RuleFamily& refusalRules();
const RuleFamily& bodyRules();
const RuleFamily& linkRules();
const RuleFamily& scriptRules();
const RuleFamily& referenceRules();
const RuleFamily& portabilityRules();
const RuleFamily& cardRules();
const RuleFamily& coachRules();
const RuleFamily& riskRules();
const RuleFamily& teamRules();
const RuleFamily& placementRules();
const RuleFamily& duplicateRules();
const RuleFamily& budgetRules();

std::span<const RuleFamily* const> ruleFamilies()
{
    static const std::array families{
        &fileRules(),   &framingRules(), &syntaxRules(),    &misreadRules(),     &requiredFieldRules(),
        &nameRules(),   &fieldRules(),   &keyRules(),       &refusalRules(),     &bodyRules(),
        &linkRules(),   &scriptRules(),  &referenceRules(), &portabilityRules(), &cardRules(),
        &coachRules(),  &riskRules(),    &teamRules(),      &placementRules(),   &duplicateRules(),
        &budgetRules(),
    };
    return families;
}

std::vector<const Rule*> allRules()
{
    std::vector<const Rule*> rules;
    for (const RuleFamily* family : ruleFamilies())
        rules.insert(rules.end(), family->rules.begin(), family->rules.end());
    return rules;
}

} // namespace skills
