#include "skills/review/markdown_report.h"

#include "skills/base/tr.h"
#include "skills/review/report_outline.h"

#include <QRegularExpression>

namespace skills {

namespace {

// GitHub links @mentions, issue numbers and URLs even when they are escaped, so such words are put in code
// spans.
QString asMarkdownText(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]|~$!#]))");
    static const QRegularExpression live(R"(@|#\d|://|www\.|:\w+:|GH-\d)",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringList words = text.split(' ');
    for (QString& word : words) {
        if (word.contains(live))
            word = '`' + word.replace('`', '\'').replace('\\', "＼").replace('|', "\\|") + '`';
        else
            word = word.replace(markup, R"(\\1)")
                       .replace('&', "&amp;")
                       .replace('<', "&lt;")
                       .replace('>', "&gt;");
    }
    return words.join(' ');
}

QString markdownOf(const ReportSection& section, bool isFirst)
{
    constexpr qsizetype mostDiffLines = 60;
    const auto tableLine = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), asMarkdownText);
        return "| " + cells.join(" | ") + " |\n";
    };
    QString text = section.isDetail
                       ? "<details><summary><code>" + section.title.toHtmlEscaped() + "</code></summary>\n\n"
                       : (isFirst ? "## " : "### ") + section.title + "\n\n";
    for (const QString& sentence : section.sentences)
        text += asMarkdownText(sentence) + "\n\n";
    if (!section.rows.isEmpty()) {
        text += tableLine(section.headings) + '|';
        for (int column = 0; column < section.headings.size(); ++column)
            text += section.figureColumns.contains(column) ? " ---: |" : " --- |";
        text += '\n';
        for (const QStringList& row : section.rows)
            text += tableLine(row);
        text += '\n';
    }
    if (!section.diff.isEmpty()) {
        QStringList lines = section.diff.trimmed().split(QRegularExpression("\r\n?|\n"));
        const bool isCut = lines.size() > mostDiffLines;
        lines = lines.mid(0, mostDiffLines);
        std::ranges::for_each(lines, [](QString& line) { line.truncate(300); });
        const QString diff = lines.join('\n') + (isCut ? "\n…" : "");
        QString fence = "```";
        while (diff.contains(fence))
            fence += '`';
        text += fence + "diff\n" + diff + '\n' + fence + "\n\n";
    }
    return section.isDetail ? text + "</details>\n\n" : text;
}

} // namespace

std::string reviewAsMarkdown(const Review& review)
{
    // GitHub refuses a comment of over 65,536 characters.
    constexpr std::size_t mostBytes = 60'000;
    std::string report;
    bool isCut = false;
    for (const ReportSection& section : outlineReport(review, 20)) {
        const std::string text = markdownOf(section, report.empty()).toStdString();
        const bool fits = report.size() + text.size() <= mostBytes;
        report += fits ? text : "";
        isCut = isCut || !fits;
    }
    return isCut ? report +
                       Tr::tr("Some parts are left out for length. The HTML report has them.\n").toStdString()
                 : report;
}

} // namespace skills
