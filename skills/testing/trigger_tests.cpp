#include "skills/testing/trigger_tests.h"

#include "skills/base/failure.h"
#include "skills/base/text_edit.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/formats/json_edit.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace skills {
namespace {

constexpr const char* queryKey = "query";
constexpr const char* shouldKey = "should_trigger";

bool isEvalFile(const SkillLocation& skill, const std::string& file)
{
    return parentOf(file) == "evals" && suffixOf(file) == "json" && !holds(skill.unreadFiles, file);
}

/// A loose check, so that a misspelt key or a wrapped list is reported instead of skipped.
bool meansToHoldTests(std::string_view text)
{
    static const QRegularExpression key(R"(should.?trigger\s*"\s*:)",
                                        QRegularExpression::CaseInsensitiveOption);
    return key.match(toQString(text)).hasMatch();
}

void runEvalFile(TriggerTestRun& run, const FileContents& contents, const SkillMatcher& matcher,
                 std::size_t skill, const std::string& path)
{
    PositionFinder positions(contents.bytes);
    const auto complain = [&](std::size_t offset, const QString& message) {
        run.problems.push_back({path, positions.at(offset).line, message});
    };
    QJsonParseError error{};
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(contents.bytes), &error);
    if (!contents.ok())
        return complain(0, Tr::tr("The file cannot be read: %1.").arg(contents.error));
    if (const QString reason = describeEncoding(encodingOf(contents.bytes)); !reason.isEmpty())
        return complain(0, reason);
    if (json.isNull())
        return complain(static_cast<std::size_t>(error.offset),
                        Tr::tr("The file is not valid JSON: %1.").arg(error.errorString()));
    if (!meansToHoldTests(contents.bytes))
        return;
    if (!json.isArray())
        return complain(0, Tr::tr("Trigger tests must be a plain JSON list, with nothing around it."));

    const QJsonArray items = json.array();
    for (std::size_t number = 0; const Span span : itemsOfJsonList(contents.bytes)) {
        const QJsonValue item = items[static_cast<qsizetype>(number++)];
        if (!item[queryKey].isString() || !item[shouldKey].isBool()) {
            complain(
                span.begin,
                Tr::tr("Item %1 needs a “query” that is text, and a “should_trigger” that is true or false.")
                    .arg(number));
            continue;
        }
        const std::vector<SkillMatch> matches = matcher.run(item[queryKey].toString(), {}, skill).matches;
        run.results.push_back({{item[queryKey].toString(), item[shouldKey].toBool()},
                               skill,
                               path,
                               number - 1,
                               positions.at(span.begin).line,
                               matches.empty() ? std::nullopt : std::optional(matches.front().skill)});
    }
}

} // namespace

QString TriggerTestResult::outcome(const LibraryReport& report) const
{
    return passes()         ? Tr::tr("passes")
           : !shouldTrigger ? Tr::tr("wakes it, and should not")
           : takenBy        ? Tr::tr("goes to %1").arg(excerpt(report.skills()[*takenBy]->name, 40))
                            : Tr::tr("wakes nothing");
}

std::ptrdiff_t TriggerTestRun::passed() const
{
    return std::ranges::count_if(results, &TriggerTestResult::passes);
}

TriggerTestRun runTriggerTests(const FileTree& tree, const SkillMatcher& matcher,
                               const std::function<bool(const Skill&)>& isChosen)
{
    TriggerTestRun run;
    for (std::size_t skill = 0; const Skill* own : matcher.report().skills()) {
        for (const std::string& file : own->location.files) {
            if (isEvalFile(own->location, file) && (!isChosen || isChosen(*own)))
                runEvalFile(run, tree.read(own->location.pathOf(file)), matcher, skill,
                            own->location.pathOf(file));
        }
        ++skill;
    }
    return run;
}

ChangeSet editEvalFile(const FileTree& tree, const std::string& path,
                       const std::function<std::string(const std::string&)>& rewrite)
{
    TextDrafts drafts(tree);
    drafts.edit(path, rewrite);
    ChangeSet changes = drafts.changes();
    changes.nameTarget(path);
    return changes;
}

std::string evalFileOf(const FileTree& tree, const SkillLocation& skill)
{
    if (!skill.ownsFolder)
        throw Failure(Tr::tr("A single file cannot bundle others. Make it a skill with a folder first."));
    const auto known = std::ranges::find_if(skill.files, [&](const std::string& file) {
        return isEvalFile(skill, file) && meansToHoldTests(tree.read(skill.pathOf(file)).bytes);
    });
    return skill.pathOf(known != skill.files.end() ? *known : "evals/triggers.json");
}

std::string withTestAdded(std::string_view text, const TriggerTest& test)
{
    return appendJsonItem(text, QJsonObject{{queryKey, test.query}, {shouldKey, test.shouldTrigger}});
}

std::string withTestChanged(std::string_view text, const TriggerTestResult& old,
                            const std::optional<TriggerTest>& test)
{
    const std::vector<Span> items = itemsOfJsonList(text);
    const auto isIt = [&](Span span) {
        return QJsonDocument::fromJson(
                   QByteArray(text.data() + span.begin, static_cast<qsizetype>(span.size())))
                   .object()
                   .value(queryKey) == old.query;
    };
    // The test may have moved if the file was edited since the run.
    const auto number = old.item < items.size() && isIt(items[old.item])
                            ? old.item
                            : static_cast<std::size_t>(std::ranges::find_if(items, isIt) - items.begin());
    if (number == items.size())
        throw Failure(Tr::tr("The test has changed since it was read."));
    if (!test)
        return removeJsonItem(text, number);
    std::string item(items[number].of(text));
    if (test->query != old.query)
        item = setJsonMember(item, {queryKey}, test->query);
    return applyEdits(text, {{items[number], setJsonMember(item, {shouldKey}, test->shouldTrigger)}});
}

} // namespace skills
