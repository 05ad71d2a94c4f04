#include "skills/lint/lint_options.h"

namespace skills {
namespace {

/// The skill's own policy may name an agent that the library's does not.
bool isUnnamed(const Agent& agent, const Targets& targets, const Policy& policy)
{
    if (!holds(targets.advisory, &agent))
        return false;
    return !policy.targets || !holds(policy.targets->agents, &agent) ||
           holds(policy.targets->advisory, &agent);
}

} // namespace

LintOptions LintOptions::under(const Policy& policy) const
{
    LintOptions options = *this;
    if (!keepsTargets)
        options.targets = policy.targets.value_or(Targets::byDefault());
    const std::vector<const Agent*>& agents = options.targets.agents;
    if (!keepsTokenizer)
        options.tokenizer =
            policy.tokenizer.value_or(agents.size() == 1 ? agents[0]->facts().tokenizer : Tokenizer::Claude5);
    return options;
}

bool LintOptions::concerns(const Agent& agent, const SkillLocation& skill) const
{
    return !holds(skill.agentsElsewhere, &agent) || !isUnnamed(agent, targets, *skill.policy);
}

bool LintOptions::isAdvisory(const Agent& agent, const SkillLocation& skill) const
{
    return isUnnamed(agent, targets, *skill.policy) && !holds(skill.agentsInUse, &agent);
}

void softenIfAdvisory(Finding& finding, const std::function<bool(const Agent&)>& isAdvisory)
{
    if (finding.hasOtherCause || finding.agents.empty())
        return;
    finding.isAdvisory = std::ranges::all_of(finding.agents, [&](std::string_view id) {
        const Agent* agent = findAgent(id); // null for a validator
        return agent != nullptr && isAdvisory(*agent);
    });
    if (finding.isAdvisory)
        finding.severity = Severity::Note;
}

} // namespace skills
