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

void LibraryCheck::run()
{
    for (const RuleFamily* family : ruleFamilies()) {
        if (family->checkLibrary != nullptr)
            family->checkLibrary(*this);
    }
}

} // namespace skills
