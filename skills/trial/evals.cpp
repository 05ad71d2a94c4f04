#include "skills/trial/evals.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/text_drafts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

namespace {

bool isEvalFile(const SkillLocation& skill, const std::string& file)
{
    return parentOf(file) == "evals" && suffixOf(file) == "json" && !holds(skill.unreadFiles, file);
}

void runEvalFile(EvalRun& run, const FileContents& contents, const Trial& trial, std::size_t skill,
                 const std::string& path)
{
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(contents.bytes), &error);
    if (json.isNull()) {
        const int line = PositionFinder(contents.bytes).at(static_cast<std::size_t>(error.offset)).line;
        return run.problems.push_back(
            {path, line,
             contents.ok() ? Tr::tr("The file is not valid JSON: %1.").arg(error.errorString())
                           : Tr::tr("The file cannot be read: %1.").arg(contents.error)});
    }
    const QJsonArray items = json.array();
    const auto isTest = [](const QJsonValue& item) { return item.toObject().contains("should_trigger"); };
    if (std::none_of(items.begin(), items.end(), isTest))
        return;
    for (qsizetype number = 0; number < items.size(); ++number) {
        const QJsonObject item = items[number].toObject();
        if (!item["query"].isString() || !item["should_trigger"].isBool()) {
            run.problems.push_back(
                {path, 1,
                 Tr::tr("Item %1 needs a “query” that is text, and a “should_trigger” that is true or false.")
                     .arg(number + 1)});
            continue;
        }
        const std::vector<Waking> matches = trial.run(item["query"].toString(), {}).matches;
        run.results.push_back({skill, path, item["query"].toString(), item["should_trigger"].toBool(),
                               matches.empty() ? std::nullopt : std::optional(matches.front().skill)});
    }
}

} // namespace

std::ptrdiff_t EvalRun::passed() const
{
    return std::ranges::count_if(results, &EvalResult::passes);
}

EvalRun runEvals(const FileTree& tree, const LibraryReport& report, const Trial& trial)
{
    EvalRun run;
    for (std::size_t skill = 0; skill < report.skills().size(); ++skill) {
        const SkillLocation& location = report.skills()[skill]->location;
        for (const std::string& file : location.files) {
            if (isEvalFile(location, file))
                runEvalFile(run, tree.read(location.pathOf(file)), trial, skill, location.pathOf(file));
        }
    }
    return run;
}

Proposal proposeEval(const FileTree& tree, const SkillLocation& skill, const QString& query,
                     bool shouldTrigger)
{
    if (!skill.ownsFolder)
        throw Failure(Tr::tr("A single file cannot bundle others. Make it a skill with a folder first."));
    const auto known = std::ranges::find_if(skill.files, [&](const std::string& file) {
        return isEvalFile(skill, file) && contains(tree.read(skill.pathOf(file)).bytes, "\"should_trigger\"");
    });
    const std::string item = QJsonDocument(QJsonObject{{"query", query}, {"should_trigger", shouldTrigger}})
                                 .toJson(QJsonDocument::Compact)
                                 .toStdString();
    TextDrafts drafts(tree);
    drafts.edit(
        skill.pathOf(known != skill.files.end() ? *known : "evals/triggers.json"),
        [&](const std::string& old) {
            std::string text = trimmed(old).empty() ? "[\n]\n" : old;
            const QJsonDocument list = QJsonDocument::fromJson(QByteArray::fromStdString(text));
            if (!list.isArray())
                throw Failure(Tr::tr("It is not a JSON list."));
            const std::size_t end = trimmedEnd(std::string_view(text).substr(0, text.rfind(']'))).size();
            const Line first = lineAt(text, std::min(text.find('{'), end));
            const std::string indent(first.indent() > 0 ? first.text.substr(0, first.indent()) : "  ");
            return text.insert(end, (list.array().isEmpty() ? "" : ",") + std::string(lineEndingOf(text)) +
                                        indent + item);
        });
    return {drafts.changes(), {}};
}

} // namespace skills
