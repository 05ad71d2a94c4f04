#include "skills/review/html_report.h"

#include "skills/base/language.h"
#include "skills/base/tr.h"
#include "skills/review/overview.h"
#include "skills/review/report_outline.h"
#include "skills/review/treemap.h"

namespace skills {

namespace {

constexpr const char* pageHead = R"(<meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --pane: #fff; --text: #1c2128; --dim: #667080; --line: #e3e6ea; --added: #1a7340; --removed: #c02830 }
@media (prefers-color-scheme: dark) { :root { --pane: #191c21; --text: #e3e7ec; --dim: #939dab; --line: #2b3038; --added: #5ccb8a; --removed: #ff7b81 } }
body { font: 14px/1.5 system-ui, sans-serif; background: var(--pane); color: var(--text); max-width: 1100px; margin: 32px auto; padding: 0 20px }
h2 { font-size: 17px; margin: 32px 0 8px } p { margin: 4px 0 } summary { cursor: pointer; margin-top: 12px; font-weight: 600 }
table { border-collapse: collapse; width: 100% } th { color: var(--dim); font-weight: 400; white-space: nowrap }
th, td { text-align: left; vertical-align: top; padding: 4px 16px 4px 0; border-bottom: 1px solid var(--line); overflow-wrap: break-word; max-width: 420px }
.figure { text-align: right; white-space: nowrap } .wide { overflow-x: auto } pre { white-space: pre-wrap; overflow-wrap: anywhere }
ins { color: var(--added) } del { color: var(--removed) } ins, del { text-decoration: none }
svg { width: 100%; font-size: 13px; margin-top: 12px } text { fill: var(--text) } .map rect { fill: #0b7f72; stroke: var(--pane) } .map text { fill: #fff }
</style>
)";

QString htmlOf(const ReportSection& section, bool isFirst)
{
    const auto tableRow = [&](const QStringList& cells, const QString& tag) {
        QString row = "<tr>";
        for (int column = 0; column < cells.size(); ++column)
            row += '<' + tag + (section.figureColumns.contains(column) ? " class=figure>" : ">") +
                   cells[column].toHtmlEscaped() + "</" + tag + '>';
        return row + "</tr>\n";
    };
    QString html = QString(section.isDetail ? "<details><summary>%1</summary>\n"
                           : isFirst        ? "<title>%1</title>\n<h1>%1</h1>\n"
                                            : "<h2>%1</h2>\n")
                       .arg(section.title.toHtmlEscaped());
    for (const QString& sentence : section.sentences)
        html += "<p>" + sentence.toHtmlEscaped() + "</p>\n";
    if (!section.rows.isEmpty()) {
        html += "<div class=wide><table>" + tableRow(section.headings, "th");
        for (const QStringList& row : section.rows)
            html += tableRow(row, "td");
        html += "</table></div>\n";
    }
    QString diff;
    for (const QString& line : section.diff.split('\n', Qt::SkipEmptyParts))
        diff += QString(line[0] == '+'   ? "<ins>%1</ins>\n"
                        : line[0] == '-' ? "<del>%1</del>\n"
                                         : "%1\n")
                    .arg(line.toHtmlEscaped());
    return html + (diff.isEmpty() ? QString() : "<pre>" + diff + "</pre>\n") +
           (section.isDetail ? "</details>\n" : "");
}

QString costChart(const LibraryCost& cost)
{
    const auto whole = static_cast<double>(std::max<Tokens>({cost.indexNeeded, cost.full, cost.onDemand, 1}));
    QString svg = "<svg viewBox='0 0 1100 84' role=img>";
    int y = 0;
    for (const auto& [title, tokens, colour] : {std::tuple(Tr::tr("Index"), cost.index, "#3563e9"),
                                                {Tr::tr("Everything loaded"), cost.full, "#12a594"},
                                                {Tr::tr("On demand"), cost.onDemand, "#b9c2cf"}}) {
        svg += QString("<text y=%1>%2</text><rect x=150 y=%3 width=%4 height=14 rx=3 fill='%5' /><text "
                       "x=1100 y=%1 text-anchor=end>%6</text>")
                   .arg(QString::number(y + 18), title, QString::number(y + 6),
                        QString::number(std::max(3.0, 850 * static_cast<double>(tokens) / whole), 'f', 1),
                        colour, grouped(tokens));
        y += 28;
    }
    return svg + "</svg>\n";
}

QString costMap(const Review& review)
{
    const Review::CostMap map = review.costMap({0, 0, 1100, 360});
    QString svg =
        "<h2>" + Tr::tr("Full loads, by area") + "</h2><svg class=map viewBox='0 0 1100 360' role=img>";
    for (const auto& [skill, box] : map) {
        const QString name = excerpt(review.skill(skill).name);
        const auto letters = static_cast<std::size_t>(box.width() / 8);
        const auto figure = [](double value) { return QString::number(value, 'f', 1); };
        svg += QString("<rect x=%1 y=%2 width=%3 height=%4><title>%5: %6</title></rect>")
                   .arg(figure(box.x()), figure(box.y()), figure(box.width()), figure(box.height()),
                        name.toHtmlEscaped(), grouped(review.cost.skills[skill].full));
        if (letters > 6 && box.height() > 24)
            svg += QString("<text x=%1 y=%2>%3</text>")
                       .arg(figure(box.x() + 5), figure(box.y() + 17),
                            excerpt(name.toStdString(), letters - 1).toHtmlEscaped());
    }
    return svg + "</svg>\n";
}

ReportSection everySkill(const Review& review)
{
    ReportSection section{.title = Tr::tr("Every skill"), .isDetail = true};
    section.rows.resize(std::ssize(review.cost.skills));
    for (const OverviewColumn& column : overviewColumns(review)) {
        if (column.isFigure)
            section.figureColumns << static_cast<int>(section.headings.size());
        section.headings << column.title;
        for (std::size_t skill = 0; QStringList & row : section.rows) {
            const QVariant value = column.valueOf(skill++);
            row << (column.isFigure ? grouped(value.toLongLong())
                                    : excerpt(value.toString().toStdString(), 200));
        }
    }
    return section;
}

} // namespace

std::string reviewAsHtml(const Review& review)
{
    const std::vector<ReportSection> sections = outlineReport(review, 1000);
    QString html = "<!doctype html>\n<html lang=\"" + spokenLanguage() + "\">" + pageHead +
                   htmlOf(sections.front(), true) + costChart(review.cost) +
                   (review.comparison ? QString() : costMap(review));
    for (const ReportSection& section : std::span(sections).subspan(1))
        html += htmlOf(section, false);
    return (html + (review.comparison ? costMap(review) : QString()) + htmlOf(everySkill(review), false) +
            "</html>\n")
        .toStdString();
}

} // namespace skills
