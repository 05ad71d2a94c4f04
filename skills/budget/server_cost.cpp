#include "skills/budget/server_cost.h"

#include "skills/base/tr.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

ServerCost::ServerCost(const FetchedSource& source, const LibraryReport& report, const LibraryCost& cost)
    : name(source.title())
{
    const ServerFacts facts = source.server().value_or(ServerFacts());
    for (const QJsonValue tool : facts.tools) {
        const QJsonObject sent{{"name", tool["name"]},
                               {"description", tool["description"]},
                               {"input_schema", tool["inputSchema"]}};
        const std::string json = QJsonDocument(sent).toJson(QJsonDocument::Compact).toStdString();
        allTools +=
            tools.emplace_back(tool["name"].toString(), countTokens(json, cost.costing.tokenizer)).second;
    }
    for (std::size_t skill = 0; skill < report.skills().size(); ++skill) {
        if (isWithin(report.skills()[skill]->location.path, source.folder())) {
            ++skills;
            index += cost.skills[skill].index;
        }
    }
}

QString ServerCost::describe() const
{
    return Tr::tr("%1: about %2 tokens a request for %3, against %4 in the index for %5.")
        .arg(name, grouped(allTools), counted(tools.size(), Tr::tr("1 tool"), Tr::tr("%1 tools")),
             grouped(index), counted(skills, Tr::tr("1 skill or prompt"), Tr::tr("%1 skills and prompts")));
}

} // namespace skills
