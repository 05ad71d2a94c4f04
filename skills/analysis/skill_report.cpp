#include "skills/analysis/skill_report.h"

#include "skills/document/yaml_json.h"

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

const SkillCost& SkillReport::cost(Costing costing) const
{
    return *std::ranges::find(costs, costing, &SkillCost::costing);
}

SharedSkillReport analyseSkill(const FileTree& tree, const SkillLocation& location,
                               const AnalysisRequest& request)
{
    SkillFiles files(tree, location);
    auto report = std::make_shared<SkillReport>();
    report->skill = readSkill(files, request.agents());
    if (request.lint)
        report->findings = SkillCheck(files, report->skill, *request.lint).run();
    SkillCounter counter(files);
    for (const Costing costing : request.costings)
        report->costs.push_back(counter.cost(report->skill, costing));
    if (request.keepsFrontmatter)
        report->frontmatter = toJson(files.document().fields());
    return report;
}

} // namespace skills
