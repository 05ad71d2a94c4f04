#include "skills/library/skill.h"

#include "skills/agents/agents.h"
#include "skills/document/fields.h"
#include "skills/document/tr.h"

#include <QHashFunctions>

namespace skills {

const Reading& Skill::readingBy(const Agent& agent) const
{
    return std::ranges::find(readings, &agent, &std::pair<const Agent*, Reading>::first)->second;
}

QString describeSkillCount(std::size_t skills, std::size_t commands)
{
    QStringList parts{counted(skills, Tr::tr("1 skill"), Tr::tr("%1 skills"))};
    if (commands > 0)
        parts << counted(commands, Tr::tr("1 legacy command"), Tr::tr("%1 legacy commands"));
    return joinedWithAnd(parts);
}

Skill readSkill(SkillFiles& files, std::span<const Agent* const> agents)
{
    const SkillSource source = files.source(files.document());
    const SkillLocation& location = files.location();
    Reading own = genericAgent().read(source);
    Skill skill{location, own.name.empty() || location.isCommand() ? location.folderName : own.name,
                std::move(own.description)};
    if (const YamlNode* name = files.document().fields().value("name"))
        skill.namePosition =
            PositionFinder(files.document().text()).at(files.document().inFile(name->span).begin);
    skill.fingerprint =
        qHashMulti(0, QByteArrayView(files.document().text()), QByteArrayView(joined(location.files, "\n")));
    for (const Agent* agent : agents) {
        const bool isForAgent = !location.isCommand() || agent->facts().readsPlugins;
        skill.readings.emplace_back(agent,
                                    files.error().isEmpty() && isForAgent ? agent->read(source) : Reading{});
    }
    skill.triggers = listValue(files.document().fields(), "triggers");
    skill.paths = listValue(files.document().fields(), "paths");
    return skill;
}

} // namespace skills
