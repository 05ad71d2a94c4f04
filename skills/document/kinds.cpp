#include "skills/document/kinds.h"

#include <map>

namespace skills {

QString describeCount(const std::vector<SkillKind>& kinds)
{
    // Loose and misnamed files are counted as skills.
    std::map<SkillKind, std::size_t> counts{{SkillKind::Skill, 0}};
    for (const SkillKind kind : kinds)
        ++counts[factsOf(kind).isInPlace ? kind : SkillKind::Skill];
    QStringList parts;
    for (const auto& [kind, count] : counts)
        parts << counted(count, Tr::tr(factsOf(kind).one), Tr::tr(factsOf(kind).many));
    return joinedWithAnd(parts);
}

} // namespace skills
