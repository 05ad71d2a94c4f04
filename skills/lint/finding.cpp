#include "skills/lint/finding.h"

#include "skills/base/tr.h"

namespace skills {

void sortFindings(std::vector<Finding>& findings)
{
    std::ranges::stable_sort(findings, {},
                             [](const Finding& f) { return std::tie(f.path, f.position, f.rule->id); });
}

void FindingCounts::add(const Finding& finding)
{
    if (finding.severity == Severity::Error)
        ++errors;
    else if (finding.severity == Severity::Warning)
        ++warnings;
    else
        ++notes;
}

QString FindingCounts::describe() const
{
    QStringList parts;
    if (errors > 0)
        parts << counted(errors, Tr::tr("1 error"), Tr::tr("%1 errors"));
    if (warnings > 0)
        parts << counted(warnings, Tr::tr("1 warning"), Tr::tr("%1 warnings"));
    if (notes > 0)
        parts << counted(notes, Tr::tr("1 note"), Tr::tr("%1 notes"));
    return parts.isEmpty() ? Tr::tr("No problems") : joinedWithAnd(parts);
}

} // namespace skills
