#include "skills/agents/generic/tools.h"

#include <QJsonArray>

namespace skills {

QJsonObject Tool::schema() const
{
    QJsonObject properties;
    for (const QString& input : inputs)
        properties[input] = QJsonObject{{"type", "string"}};
    return {{"type", "object"}, {"properties", properties}, {"required", QJsonArray::fromStringList(inputs)}};
}

Tool loadSkillTool(const QString& description)
{
    return {"load_skill", description, {"skill_name"}};
}

Tool readSkillFileTool()
{
    return {"read_skill_file",
            "Reads a file that a loaded skill mentions, by its path from the skill's folder.",
            {"skill_name", "path"}};
}

} // namespace skills
