#include "app/cli/commands.h"
#include "app/cli/finding_formats.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/review/html_report.h"
#include "skills/review/markdown_report.h"
#include "skills/review/overview.h"
#include "skills/review/report_outline.h"

#include <QJsonArray>

namespace cli {

using namespace skills;

namespace {

struct ReviewOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    AllowEmptyOption allowEmpty;
    std::string base;
};

QJsonArray capabilitiesAsJson(const std::vector<Capability>& capabilities)
{
    QJsonArray rows;
    for (const Capability& found : capabilities)
        rows.append(QJsonObject{{"kind", toQString(found.kindId())},
                                {"line", found.line},
                                {"path", toQString(found.path)},
                                {"stands_out", found.standsOut},
                                {"what", toQString(found.what)}});
    return rows;
}

QJsonObject withDeltas(QJsonObject object, const CostShare& delta)
{
    object["index_delta"] = static_cast<qint64>(delta.index);
    object["full_delta"] = static_cast<qint64>(delta.full);
    object["on_demand_delta"] = static_cast<qint64>(delta.onDemand);
    return object;
}

QJsonObject comparisonAsJson(const Review& review, const Comparison& comparison)
{
    QJsonArray changes;
    for (const SkillChange& change : comparison.changes) {
        QJsonArray fields;
        for (const FieldChange& field : change.fields)
            fields.append(QJsonObject{{"key", field.key}, {"before", field.before}, {"after", field.after}});
        changes.append(withDeltas({{"path", toQString(change.path)},
                                   {"old_path", toQString(change.oldPath)},
                                   {"name", toQString(change.name)},
                                   {"status", toQString(change.statusId())},
                                   {"fields", fields},
                                   {"body_diff", toQString(change.bodyDiff)},
                                   {"files", QJsonArray::fromStringList(change.files)},
                                   {"gained", capabilitiesAsJson(change.gained)}},
                                  change.delta));
    }
    QJsonArray policies;
    for (const auto& [path, diff] : comparison.policyDiffs)
        policies.append(QJsonObject{{"path", toQString(path)}, {"diff", toQString(diff)}});
    QJsonArray pushedOut;
    for (const Displacement& out : comparison.pushedOut)
        pushedOut.append(QJsonObject{{"agent", toQString(out.agent->id())},
                                     {"path", toQString(review.skill(out.skill).location.path)},
                                     {"state", out.state}});
    return withDeltas({{"base", toQString(comparison.base)},
                       {"changes", changes},
                       {"index_needed_delta", static_cast<qint64>(comparison.indexNeededDelta)},
                       {"pushed_out", pushedOut},
                       {"policy_changes", policies},
                       {"new_findings", findingsAsJson(comparison.newFindings)},
                       {"mended_findings", findingsAsJson(comparison.mendedFindings)}},
                      comparison.delta);
}

QJsonObject reviewAsJson(const Review& review)
{
    QJsonObject json = review.comparison ? comparisonAsJson(review, *review.comparison)
                                         : QJsonObject{{"changes", QJsonArray()}};
    QJsonArray rows;
    for (std::size_t skill = 0; skill < review.cost.skills.size(); ++skill) {
        QJsonObject row =
            withShare(identify(review.skill(skill), review.skill(skill).name), review.cost.skills[skill]);
        row["lost"] = review.isLost(skill);
        row["licence"] = toQString(review.profile(skill).licence);
        row["capabilities"] = capabilitiesAsJson(review.profile(skill).capabilities);
        rows.append(row);
    }
    QJsonArray overlaps;
    for (const Overlap& overlap : review.overlaps) {
        QJsonArray kinds;
        for (const Overlap::Kind kind : overlap.kinds)
            kinds.append(toQString(overlapId(kind)));
        overlaps.append(
            QJsonObject{{"kinds", kinds},
                        {"paths", QJsonArray{toQString(review.skill(overlap.first).location.path),
                                             toQString(review.skill(overlap.second).location.path)}},
                        {"score", overlap.score},
                        {"shared", QJsonArray::fromStringList(overlap.terms + overlap.claims)}});
    }
    json["agent"] = toQString(review.cost.costing.agent->id());
    json["tokenizer"] = toQString(tokenizerId(review.cost.costing.tokenizer));
    json["skills"] = rows;
    json["overlaps"] = overlaps;
    json["findings"] = findingsAsJson(review.report->allFindings());
    json["not_covered"] = QJsonArray::fromStringList(review.notCovered());
    return withShare(json, {review.cost.index, review.cost.full, review.cost.onDemand});
}

void printReview(const Review& review)
{
    for (const ReportSection& section : outlineReport(review, 20)) {
        printLine(section.title, Colour::Bold);
        for (const QString& sentence : section.sentences)
            printLine(sentence);
        std::vector<Table::Align> columns;
        for (int column = 0; column < section.headings.size(); ++column)
            columns.push_back(section.figureColumns.contains(column) ? Table::Align::Right
                                                                     : Table::Align::Left);
        Table table(columns);
        for (const QStringList& row : QList<QStringList>{section.headings} + section.rows)
            table.addRow(row);
        if (!section.rows.isEmpty())
            table.print();
        for (const QString& line : section.diff.split('\n', Qt::SkipEmptyParts))
            printLine(line, line[0] == '+' ? Colour::Green : line[0] == '-' ? Colour::Red : Colour::Dim);
        printLine(QString());
    }
}

Exit runReview(const ReviewOptions& options)
{
    const BudgetOptions budget = options.budget.orFromPolicyOf(options.library);
    const auto report = std::make_shared<const LibraryReport>(
        options.library.scan({.lint = LintOptions{}, .costings = {budget.costing()}, .makesProfiles = true}));
    Review review(DiskTree(), report,
                  report->cost(report->roster(budget.agent.agent()), budget.settings(true)), options.base);
    // A change that removes the last skill is still a change.
    const bool hasChanges = review.comparison && !review.comparison->changes.empty();
    const QString whyEmpty = hasChanges ? QString() : review.report->whyEmpty();
    if (review.report->generalFindings().empty())
        options.allowEmpty.refuse(whyEmpty);
    const std::string& format = options.format.name;
    const std::vector<Finding> findings = review.findings();
    if (format == "html" || format == "csv")
        review.readHistory([] { return true; });

    if (format == "json" || format == "sarif")
        printJson(format == "json" ? reviewAsJson(review) : findingsAsSarif(findings));
    else if (format == "github")
        printGitHubAnnotations(findings);
    else if (format == "text")
        printReview(review);
    else if (format == "html")
        printDocument(reviewAsHtml(review));
    else if (format == "csv")
        printDocument(overviewAsCsv(review));
    else
        printDocument(reviewAsMarkdown(review));
    if (std::ranges::count(findings, Severity::Error, &Finding::severity) > 0)
        return Exit::ProblemsFound;
    options.allowEmpty.refuse(whyEmpty);
    return Exit::Fine;
}

} // namespace

Run defineReview(CLI::App& command)
{
    const auto options = std::make_shared<ReviewOptions>();
    options->library.declare(command);
    command.add_option("--base", options->base,
                       "Compare with this git revision or folder, and fail only on new errors");
    options->allowEmpty.declare(command);
    options->budget.declare(command);
    options->format.declare(command, {"markdown", "html", "csv", "sarif", "github"});
    return [options] { return runReview(*options); };
}

} // namespace cli
