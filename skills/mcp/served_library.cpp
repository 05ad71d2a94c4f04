#include "skills/mcp/served_library.h"

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/document/failure.h"
#include "skills/document/fields.h"
#include "skills/document/tr.h"
#include "skills/files/walk.h"

#include <QUrl>

namespace skills {

namespace {

QJsonObject toolNamed(const QString& name, const QString& description, const QStringList& inputs)
{
    QJsonObject properties;
    for (const QString& input : inputs)
        properties[input] = QJsonObject{{"type", "string"}};
    return {{"name", name},
            {"description", description},
            {"inputSchema", QJsonObject{{"type", "object"},
                                        {"properties", properties},
                                        {"required", QJsonArray::fromStringList(inputs)}}},
            {"annotations", QJsonObject{{"readOnlyHint", true}, {"openWorldHint", false}}}};
}

AnalysisRequest forServing(AnalysisRequest request)
{
    request.rosters = {&genericAgent()};
    request.keepsFrontmatter = true;
    return request;
}

} // namespace

ServedLibrary::ServedLibrary(const AnalysisRequest& request)
    : report_(scanLibrary(disk_, forServing(request)))
{
    const Roster& roster = report_.roster(genericAgent());
    std::string index(genericIndexHeading);
    for (std::size_t number = 0; number < roster.entries.size(); ++number) {
        const Skill& skill = *report_.skills()[number];
        const QString name = toQString(roster.entries[number].name);
        if (!roster.entries[number].isLoaded() || !byName_.try_emplace(name, &skill).second)
            continue;
        const QString description = toQString(collapsed(skill.description));
        prompts_.append(QJsonObject{{"name", name}, {"description", description}});
        resources_.append(
            QJsonObject{{"uri", "skill://" + QString(QUrl::toPercentEncoding(name)) + "/SKILL.md"},
                        {"name", name},
                        {"description", description},
                        {"mimeType", "text/markdown"}});
        if (parseFlag(report_.reports()[number]
                          ->frontmatter["disable-model-invocation"]
                          .toVariant()
                          .toString()
                          .toStdString())
                .value_or(false)) {
            hidden_.insert(&skill);
            continue;
        }
        index += '\n' + genericAgent().entry(indexItemFor(genericAgent(), skill, roster.entries[number]));
        if (!skill.triggers.empty())
            index += " (triggers: " + collapsed(joined(skill.triggers, "; ")) + ')';
        if (!skill.paths.empty())
            index += " (for files: " + collapsed(joined(skill.paths, ", ")) + ')';
    }
    tools_ = {toolNamed("load_skill", toQString(index), {"skill_name"}),
              toolNamed("read_skill_file",
                        "Reads a file that a loaded skill mentions, by its path from the skill's folder.",
                        {"skill_name", "path"})};
}

const Skill& ServedLibrary::find(const QString& name, bool isForModel) const
{
    constexpr std::size_t mostNamed = 20;
    const auto isOffered = [&](const Skill* skill) { return !isForModel || !hidden_.contains(skill); };
    if (const auto found = byName_.find(name); found != byName_.end() && isOffered(found->second))
        return *found->second;
    const std::string wanted = name.left(80).toStdString();
    std::vector<std::pair<std::size_t, QString>> nearest;
    for (const auto& [known, skill] : byName_) {
        if (isOffered(skill))
            nearest.emplace_back(known.contains(name, Qt::CaseInsensitive)
                                     ? 0
                                     : editDistance(known.left(80).toStdString(), wanted),
                                 known);
    }
    std::ranges::sort(nearest);
    QStringList names;
    for (const auto& [distance, known] : std::span(nearest).first(std::min(nearest.size(), mostNamed)))
        names << known;
    throw Failure((nearest.size() > mostNamed ? Tr::tr("There is no skill “%1”. The nearest are: %2.")
                                              : Tr::tr("There is no skill “%1”. There are: %2."))
                      .arg(name.left(80), names.join(", ")));
}

QString ServedLibrary::load(const QString& name, bool isForModel) const
{
    return toQString(readOrFail(disk_, find(name, isForModel).location.path));
}

std::string ServedLibrary::readFile(const QString& name, const QString& path, bool isForModel) const
{
    const SkillLocation& skill = find(name, isForModel).location;
    const std::string file = normalPath(path.toStdString());
    if (file == nameOf(skill.path))
        return readOrFail(disk_, skill.path);
    // Resolved now, since a link may have changed since the scan.
    const std::string real = disk_.realPath(skill.pathOf(file));
    const std::string_view folder = parentOf(skill.realFile);
    if (!skill.bundles(file) || !isWithin(real, folder) ||
        contains('/' + file + '/' + std::string(pathBelow(real, folder)), "/."))
        throw Failure(Tr::tr("The skill %1 has no file “%2” to serve.").arg(name, path.left(200)));
    return readOrFail(disk_, real);
}

} // namespace skills
