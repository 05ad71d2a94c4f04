#include "skills/discovery/skill_location.h"

namespace skills {

QString SkillLocation::describeScope() const
{
    if (!plugin.empty())
        return Tr::tr("The plugin %1").arg(excerpt(plugin));
    if (!scope)
        return {};
    return std::array{Tr::tr("Your personal skills"), Tr::tr("This project"), Tr::tr("A plugin"),
                      Tr::tr("Your administrator")}
        .at(static_cast<std::size_t>(*scope));
}

} // namespace skills
