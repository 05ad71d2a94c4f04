#include "app/cli/try_output.h"

#include "app/cli/options.h"
#include "app/cli/terminal.h"

namespace cli {

using namespace skills;

TryOutput::TryOutput(const SkillMatcher& matcher, bool printsText)
    : matcher_(matcher), printsText_(printsText), json_{{"agent", toQString(matcher.view().agent().id())},
                                                        {"matches", QJsonArray()}}
{
}

QJsonObject TryOutput::rowFor(std::size_t skill) const
{
    return identify(*matcher_.report().skills()[skill], matcher_.view().roster.entries[skill].name);
}

void TryOutput::noteMatches(const MatchResult& outcome)
{
    QJsonArray rows;
    for (const SkillMatch& match : outcome.matches) {
        QJsonObject row = rowFor(match.skill);
        row["by"] = toQString(match.causeId());
        row["score"] = qRound(match.score * 100) / 100.0;
        row["matching"] = QJsonArray::fromStringList(match.words);
        rows.append(row);
    }
    json_["matches"] = rows;
    json_["notes"] = QJsonArray::fromStringList(outcome.notes);
}

void TryOutput::addMatches(const MatchResult& outcome)
{
    if (!printsText_)
        return noteMatches(outcome);
    Table table({Table::Align::Left, Table::Align::Left, Table::Align::Right, Table::Align::Left});
    table.addRow({Tr::tr("SKILL"), Tr::tr("BY"), Tr::tr("SCORE"), Tr::tr("MATCHING")});
    for (const SkillMatch& match : outcome.matches)
        table.addRow({rowFor(match.skill)["name"].toString(), match.causeTitle(),
                      match.score > 0 ? QString::number(match.score, 'f', 2) : QString(),
                      match.words.join(", ")});
    if (outcome.matches.empty())
        printLine(Tr::tr("No skill would wake."));
    else
        table.print();
    for (const QString& note : outcome.notes)
        printLine(note, Colour::Yellow);
}

void TryOutput::addModelRun(const ModelRun& run)
{
    noteMatches({run.matches(), run.interruption.isEmpty() ? QStringList() : QStringList{run.interruption}});
    QJsonArray steps;
    Table table({Table::Align::Right, Table::Align::Left});
    table.addRow({Tr::tr("TOKENS"), Tr::tr("STEP")});
    for (const ExchangeStep& step : run.exchange.steps()) {
        steps.append(QJsonObject{{"kind", toQString(step.kindId())},
                                 {"subject", step.subject},
                                 {"tokens", static_cast<qint64>(step.tokens)}});
        table.addRow({grouped(step.tokens), step.title()});
    }
    json_["steps"] = steps;
    json_["usage"] =
        QJsonObject{{"input", run.inputTokens}, {"output", run.outputTokens}, {"turns", run.turns}};
    if (!printsText_)
        return;
    table.print();
    printLine(run.summary(), run.interruption.isEmpty() ? Colour::Bold : Colour::Yellow);
}

void TryOutput::addGlobs(const std::vector<GlobMatches>& globs)
{
    QJsonArray rows;
    Table table({Table::Align::Left, Table::Align::Left, Table::Align::Left, Table::Align::Left});
    table.addRow({Tr::tr("SKILL"), Tr::tr("GLOB"), Tr::tr("MATCHING"), {}});
    for (const GlobMatches& matches : globs) {
        QStringList files;
        std::ranges::transform(matches.files, std::back_inserter(files), toQString);
        QJsonObject row = rowFor(matches.skill);
        row["glob"] = toQString(matches.glob);
        row["count"] = static_cast<qint64>(matches.count);
        row["files"] = QJsonArray::fromStringList(files);
        rows.append(row);
        table.addRow({row["name"].toString(), toQString(matches.glob), matches.describe(),
                      files.mid(0, 3).join(", ") + (files.size() > 3 ? ", …" : "")});
    }
    json_["globs"] = rows;
    if (!printsText_)
        return;
    if (globs.empty())
        printLine(Tr::tr("No skill has “paths”."));
    else
        table.print();
}

void TryOutput::addEvals(const TriggerTestRun& run)
{
    const std::span<const Skill* const> skills = matcher_.report().skills();
    QJsonArray rows;
    for (const TriggerTestResult& result : run.results) {
        QJsonObject row = identify(*skills[result.skill], skills[result.skill]->name);
        row["query"] = result.query;
        row["should_trigger"] = result.shouldTrigger;
        row["passed"] = result.passes();
        row["taken_by"] =
            result.takenBy ? QJsonValue(toQString(skills[*result.takenBy]->name)) : QJsonValue();
        rows.append(row);
        if (!result.passes() && printsText_)
            printLine(Tr::tr("%1: “%2” %3.")
                          .arg(toQString(result.path) + ':' + QString::number(result.line),
                               excerpt(result.query.toStdString(), 100), result.outcome(matcher_.report())),
                      Colour::Red);
    }
    json_["evals"] = rows;
    if (printsText_ && (!run.results.empty() || run.problems.empty()))
        printLine(run.results.empty() ? Tr::tr("No skill has requests in its evals/ folder.")
                                      : Tr::tr("%1 of %2 requests go where they should.")
                                            .arg(grouped(run.passed()), grouped(run.results.size())));
    std::ranges::for_each(run.problems, printProblem);
}

} // namespace cli
