#include "skills/serving/served_library.h"

#include "skills/agents/agents.h"
#include "skills/agents/generic/generic.h"
#include "skills/agents/generic/tools.h"
#include "skills/analysis/library_scan.h"
#include "skills/base/failure.h"
#include "skills/document/fields.h"
#include "skills/files/tree/walk.h"
#include "skills/inspection/offered_files.h"
#include "skills/remote/mcp_protocol.h"

#include <QUrl>

namespace skills {

namespace {

QJsonObject servedTool(const Tool& tool)
{
    return {{"name", tool.name},
            {"description", tool.description},
            {"inputSchema", tool.schema()},
            {"annotations", QJsonObject{{"readOnlyHint", true}, {"openWorldHint", false}}}};
}

QJsonObject resourceFor(const std::vector<std::string>& files, const QString& name,
                        const QString& description)
{
    const QString base = "skill://" + QString(QUrl::toPercentEncoding(name)) + '/';
    QJsonArray bundled;
    for (const std::string& file : files)
        bundled.append(QJsonObject{{"uri", base + QUrl::toPercentEncoding(toQString(file), "/")}});
    return {{"uri", base + toQString(skillFileName)},
            {"name", name},
            {"description", description},
            {"mimeType", "text/markdown"},
            {"_meta", QJsonObject{{bundledKey, bundled}}}};
}

AnalysisRequest forServing(AnalysisRequest request)
{
    request.rosters = {&genericAgent()};
    request.keepsFrontmatter = true;
    return request;
}

} // namespace

ServedLibrary::ServedLibrary(const AnalysisRequest& request, ShippingOptions shipping)
    : shipping_(std::move(shipping)), report_(scanLibrary(disk_, forServing(request)))
{
    const Roster& roster = report_.roster(genericAgent());
    std::string index(genericIndexHeading);
    for (std::size_t number = 0; number < roster.entries.size(); ++number) {
        const Skill& skill = *report_.skills()[number];
        const QString name = toQString(roster.entries[number].name);
        if (!roster.entries[number].isLoaded())
            continue;
        if (const auto [first, isNew] = byName_.try_emplace(name, &skill); !isNew) {
            omissions_ << Tr::tr("%1 is not served, since %2 has the same name.")
                              .arg(toQString(skill.location.path), toQString(first->second->location.path));
            continue;
        }
        const QString description = toQString(collapsed(skill.description));
        prompts_.append(QJsonObject{{"name", name}, {"description", description}});
        resources_.append(resourceFor(filesToOffer(skill.location), name, description));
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
    tools_ = {servedTool(loadSkillTool(toQString(index))), servedTool(readSkillFileTool())};
}

std::vector<std::string> ServedLibrary::filesToOffer(const SkillLocation& skill)
{
    ShippedFiles shipped;
    try {
        shipped = listShippedFiles(disk_, skill, shipping_);
    } catch (const Failure& failure) {
        omissions_ << Tr::tr("%1: %2").arg(toQString(skill.path), failure.message());
    }
    if (const QString sentence = describeLeftOut(shipped.leftOut); !sentence.isEmpty())
        omissions_ << Tr::tr("%1: %2").arg(toQString(skill.folder()), sentence);
    std::erase(shipped.files, nameOf(skill.path));
    return shipped.files;
}

const SkillLocation& ServedLibrary::find(const QString& name, bool isForModel) const
{
    const auto isOffered = [&](const Skill* skill) { return !isForModel || !hidden_.contains(skill); };
    if (const auto found = byName_.find(name); found != byName_.end() && isOffered(found->second))
        return found->second->location;
    QStringList offered;
    for (const auto& [known, skill] : byName_) {
        if (isOffered(skill))
            offered << known;
    }
    throw Failure(describeUnknownSkill(name, offered));
}

QString ServedLibrary::load(const QString& name, bool isForModel) const
{
    return toQString(readOrFail(disk_, find(name, isForModel).path));
}

QString ServedLibrary::readForModel(const QString& name, const QString& path) const
{
    return toQString(readOfferedText(disk_, find(name, true), path, shipping_));
}

std::string ServedLibrary::readFile(const QString& name, const QString& path) const
{
    return readOfferedFile(disk_, find(name, false), path, shipping_);
}

} // namespace skills
