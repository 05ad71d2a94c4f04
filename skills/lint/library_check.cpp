#include "skills/lint/library_check.h"

#include "skills/lint/rules.h"

namespace skills {

Finding& LibraryCheck::report(const Rule& rule, std::size_t skill, const QString& message)
{
    Finding& finding = reportAt(rule, skills[skill]->location.path, message);
    findings.back().skill = skill;
    return finding;
}

Finding& LibraryCheck::reportAt(const Rule& rule, const std::string& path, const QString& message)
{
    findings.push_back(
        {{.rule = &rule, .severity = rule.severity, .path = path, .message = message}, std::nullopt});
    return findings.back().finding;
}

bool LibraryCheck::isAdvisory(const Agent& agent, std::optional<std::size_t> skill) const
{
    if (skill)
        return options.isAdvisory(agent, skills[*skill]->location);
    return holds(options.targets.advisory, &agent) && std::ranges::all_of(skills, [&](const Skill* any) {
               return options.isAdvisory(agent, any->location);
           });
}

void LibraryCheck::run()
{
    for (const RuleFamily* family : ruleFamilies()) {
        if (family->checkLibrary != nullptr)
            family->checkLibrary(*this);
    }
    for (LibraryFinding& found : findings)
        softenIfAdvisory(found.finding, [&](const Agent& agent) { return isAdvisory(agent, found.skill); });
}

} // namespace skills
