#include "skills/analysis/skill_report.h"

#include "skills/formats/yaml/yaml_json.h"
#include "skills/policy/policy_finder.h"

namespace skills {

std::vector<const Agent*> AnalysisRequest::agents() const
{
    std::vector<const Agent*> agents;
    std::ranges::copy_if(allAgents(), std::back_inserter(agents), [&](const Agent* agent) {
        return holds(rosters, agent) || (lint && holds(lint->targets.agents, agent)) ||
               std::ranges::find(costings, agent, &Costing::agent) != costings.end();
    });
    return agents;
}

std::shared_ptr<const Policy> AnalysisRequest::policy(const FileTree& tree) const
{
    return PolicyFinder(tree, untrusted)
        .policyFor(absolutePath(installation    ? installation->project
                                : roots.empty() ? "."
                                                : roots.front()));
}

const SkillCost& SkillReport::cost(Costing costing) const
{
    return *std::ranges::find(costs, costing, &SkillCost::costing);
}

SharedSkillReport analyseSkill(const FileTree& tree, const SkillLocation& location,
                               const AnalysisRequest& request)
{
    SkillFiles files(tree, location);
    auto report = std::make_shared<SkillReport>();
    std::vector<const Agent*> agents = request.agents();
    const LintOptions lint = request.lint.value_or(LintOptions{}).under(*location.policy);
    if (request.lint)
        std::ranges::copy_if(lint.targets.agents, std::back_inserter(agents),
                             [&](const Agent* agent) { return !holds(agents, agent); });
    report->skill = readSkill(files, agents);
    if (request.lint) {
        report->findings = SkillCheck(files, report->skill, lint).run();
        report->silences = findSilences(files, report->findings);
        std::erase_if(report->findings, [&](Finding& finding) {
            if (applyPolicy(finding, *location.policy, report->silences))
                return false;
            if (applyPolicy(finding, *location.policy, {}))
                report->silenced.push_back(finding);
            return true;
        });
    }
    if (request.makesProfiles)
        report->profile = profileSkill(files);
    SkillCounter counter(files);
    for (const Costing costing : request.costings)
        report->costs.push_back(counter.cost(report->skill, costing));
    if (request.keepsFrontmatter)
        report->frontmatter = toJson(files.document().fields());
    return report;
}

} // namespace skills
