#include "skills/discovery/skill.h"

#include "skills/agents/agents.h"
#include "skills/agents/generic/generic.h"
#include "skills/base/tr.h"
#include "skills/document/fields.h"

#include <QHashFunctions>

namespace skills {
namespace {

Position positionOfValue(const SkillDocument& document, std::string_view key)
{
    const YamlNode* value = document.fields().value(key);
    if (value == nullptr)
        return {};
    return PositionFinder(document.text()).at(document.inFile(value->span).begin);
}

} // namespace

const Reading& Skill::readingBy(const Agent& agent) const
{
    return std::ranges::find(readings, &agent, &std::pair<const Agent*, Reading>::first)->second;
}

QString describeSkillCount(std::span<const Skill* const> skills)
{
    std::vector<SkillKind> kinds;
    for (const Skill* skill : skills)
        kinds.push_back(skill->location.kind);
    return describeCount(kinds);
}

Skill readSkill(SkillFiles& files, std::span<const Agent* const> agents)
{
    const SkillSource source = files.source(files.document());
    const SkillLocation& location = files.location();
    Reading own = genericAgent().read(source);
    Skill skill{location, own.name.empty() || location.facts().isNamedByPath ? location.folderName : own.name,
                std::move(own.description)};
    skill.namePosition = positionOfValue(files.document(), "name");
    skill.descriptionPosition = positionOfValue(files.document(), "description");
    skill.isDeadLink = location.isLink && files.tree().entry(location.path).kind == FileKind::Missing;
    skill.fingerprint =
        qHashMulti(0, QByteArrayView(files.document().text()), QByteArrayView(joined(location.files, "\n")));
    for (const Agent* agent : agents) {
        const bool isForAgent = agent->reads(location.kind);
        skill.readings.emplace_back(agent,
                                    files.error().isEmpty() && isForAgent ? agent->read(source) : Reading{});
    }
    skill.triggers = listValue(files.document().fields(), "triggers");
    skill.paths = listValue(files.document().fields(), "paths");
    return skill;
}

} // namespace skills
