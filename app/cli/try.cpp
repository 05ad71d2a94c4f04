#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/document/failure.h"
#include "skills/files/disk_tree.h"
#include "skills/trial/evals.h"

#include <QJsonArray>

namespace cli {

using namespace skills;

namespace {

struct TryOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    std::string request;
    std::vector<std::string> files;
    bool evals = false;
};

void showMatches(QJsonObject& json, const TryOptions& options, const LibraryReport& report,
                 const LibraryCost& cost, const Trial& trial)
{
    std::vector<std::string> files;
    for (const std::string& file : options.files)
        files.push_back(file.starts_with('/')
                            ? relativePath(file, report.request().installation
                                                     ? report.request().installation->project
                                                     : absolutePath("."))
                            : file);
    const TrialOutcome outcome = trial.run(toQString(options.request), files);
    QJsonArray rows;
    Table table({Table::Align::Left, Table::Align::Left, Table::Align::Right, Table::Align::Left});
    table.addRow({Tr::tr("SKILL"), Tr::tr("BY"), Tr::tr("SCORE"), Tr::tr("MATCHING")});
    for (const Waking& match : outcome.matches) {
        QJsonObject row = identify(*report.skills()[match.skill], cost.roster.entries[match.skill].name);
        row["by"] = toQString(match.causeId());
        row["score"] = qRound(match.score * 100) / 100.0;
        row["matching"] = QJsonArray::fromStringList(match.words);
        rows.append(row);
        table.addRow({row["name"].toString(), row["by"].toString(),
                      match.score > 0 ? QString::number(match.score, 'f', 2) : QString(),
                      match.words.join(", ")});
    }
    json["matches"] = rows;
    json["notes"] = QJsonArray::fromStringList(outcome.notes);
    if (options.format.isJson())
        return;
    rows.isEmpty() ? printLine(Tr::tr("No skill would wake.")) : table.print();
    for (const QString& note : outcome.notes)
        printLine(note, Colour::Yellow);
}

/// Returns whether all pass.
bool showEvals(QJsonObject& json, const TryOptions& options, const LibraryReport& report, const Trial& trial)
{
    const EvalRun run = runEvals(DiskTree(), report, trial);
    QJsonArray rows;
    for (const EvalResult& result : run.results) {
        const QString taker = result.takenBy ? toQString(report.skills()[*result.takenBy]->name) : QString();
        QJsonObject row = identify(*report.skills()[result.skill], report.skills()[result.skill]->name);
        row["query"] = result.query;
        row["should_trigger"] = result.shouldTrigger;
        row["passed"] = result.passes();
        row["taken_by"] = result.takenBy ? QJsonValue(taker) : QJsonValue();
        rows.append(row);
        if (!result.passes() && !options.format.isJson()) {
            const QString what = !result.shouldTrigger ? Tr::tr("wakes it, and should not")
                                 : result.takenBy      ? Tr::tr("goes to %1").arg(taker)
                                                       : Tr::tr("wakes nothing");
            printLine(Tr::tr("%1: “%2” %3.")
                          .arg(toQString(result.path), excerpt(result.query.toStdString(), 100), what),
                      Colour::Red);
        }
    }
    json["evals"] = rows;
    const auto passed = run.passed();
    if (!options.format.isJson())
        printLine(run.results.empty() ? Tr::tr("No skill has requests in its evals/ folder.")
                                      : Tr::tr("%1 of %2 requests go where they should.")
                                            .arg(grouped(passed), grouped(run.results.size())));
    std::ranges::for_each(run.problems, printProblem);
    return passed == std::ssize(run.results) && run.problems.empty();
}

Exit runTry(const TryOptions& options)
{
    const bool hasQuestion = !options.request.empty() || !options.files.empty();
    if (!hasQuestion && !options.evals)
        throw Failure(Tr::tr("Give --request, --file or --evals."));
    const BudgetOptions budget = options.budget.orFrom(*options.library.policy());
    const Agent& agent = budget.agent.agent();
    const LibraryReport report = options.library.scan({.rosters = {&agent}});
    LibraryCost cost{budget.costing(), {}, report.roster(agent)};
    cost.listing = buildIndex(cost.roster, report.skills(), budget.settings(true));
    const Trial trial(report, cost);

    QJsonObject json{{"agent", toQString(agent.id())}, {"matches", QJsonArray()}};
    if (hasQuestion)
        showMatches(json, options, report, cost, trial);
    const bool passes = !options.evals || showEvals(json, options, report, trial);
    if (options.format.isJson())
        printJson(json);
    else if (options.evals || !options.request.empty())
        printLine(trial.caveat(), Colour::Dim);
    return passes ? Exit::Fine : Exit::ProblemsFound;
}

} // namespace

Run defineTry(CLI::App& command)
{
    const auto options = std::make_shared<TryOptions>();
    options->library.declare(command);
    command.add_option("--request", options->request, "What a user asks for");
    command
        .add_option("--file", options->files,
                    "A file being touched, relative to the project; may be repeated")
        ->allow_extra_args(false);
    command.add_flag("--evals", options->evals,
                     "Run the requests in each skill's evals/ folder, and fail if one goes astray");
    options->budget.declare(command);
    options->format.declare(command);
    return [options] { return runTry(*options); };
}

} // namespace cli
