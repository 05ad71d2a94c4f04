#include "widgets/library/detail_pane.h"

#include "skills/analysis/terms.h"
#include "skills/base/tr.h"
#include "widgets/library/side_by_side.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QEvent>

namespace widgets {

using namespace skills;

namespace {

QString paragraph(const QString& html, const QColor& colour = {})
{
    return colour.isValid() ? "<p style='color:" + colour.name() + "'>" + html + "</p>"
                            : "<p>" + html + "</p>";
}

/// Nothing for an empty body. Long lists are cut, since thousands of lines would stall the window.
QString section(const QString& title, const QStringList& parts)
{
    constexpr qsizetype mostParts = 60;
    const QString more =
        parts.size() > mostParts
            ? paragraph(DetailPane::tr("… and %1 more").arg(grouped(parts.size() - mostParts)))
            : QString();
    return parts.isEmpty() ? QString()
                           : "<p class=section>" + title.toHtmlEscaped() + "</p>" +
                                 parts.mid(0, mostParts).join(QString()) + more;
}

QString withTermsMarked(std::string_view description, const QStringList& terms)
{
    const QString text = excerpt(description, 400);
    QString html;
    qsizetype reached = 0;
    for (const auto& [at, length] : placesOfTerms(text, terms)) {
        html += text.sliced(reached, at - reached).toHtmlEscaped() + "<span class=shared>" +
                text.sliced(at, length).toHtmlEscaped() + "</span>";
        reached = at + length;
    }
    return html + text.sliced(reached).toHtmlEscaped();
}

QString diffLine(const QString& line)
{
    const Colours& colours = Colours::current();
    return "<pre style='color:" +
           (line[0] == '+'   ? colours.goodText
            : line[0] == '-' ? colours.errorText
                             : colours.dimText)
               .name() +
           "'>" + line.left(400).toHtmlEscaped() + "</pre>";
}

} // namespace

DetailPane::DetailPane(LibraryReview& review) : review_(review)
{
    setObjectName("details");
    setAccessibleName(tr("Details"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(16);
    connect(&review, &LibraryReview::selectionChanged, this, &DetailPane::refresh);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        // Later, and a copy, since acting writes this pane anew.
        QTimer::singleShot(0, this, actions_.at(url.path().toULongLong()));
    });
}

void DetailPane::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

void DetailPane::refresh()
{
    const Colours& colours = Colours::current();
    const std::vector<std::size_t> selected = review_.selected();
    actions_.clear();
    document()->setDefaultStyleSheet(
        QString("p { margin: 0 0 6px 0 } a { color: %1; text-decoration: none } .section { color: %2; "
                "margin-top: 18px } .title { font-size: %3pt; font-weight: 600 }"
                ".shared { background-color: %4; font-weight: 600 } pre { margin: 0; white-space: pre-wrap; "
                "font-family: '%5' }")
            .arg(colours.accentText.name(), colours.dimText.name(),
                 QString::number(fonts::large().pointSizeF()), colours.warningWash.name(),
                 fonts::code().family()));
    const auto& results = review_.results();
    setHtml(!results               ? QString()
            : selected.size() == 1 ? aboutSkill(*results, selected.front())
                                   : aboutLibrary(*results));
}

QString DetailPane::link(const QString& text, std::function<void()> action)
{
    actions_.push_back(std::move(action));
    return "<a href='act:" + QString::number(actions_.size() - 1) + "'>" + text.toHtmlEscaped() + "</a>";
}

QString DetailPane::linkTo(const std::string& path, int line)
{
    return link(toQString(nameOf(path)) + ':' + QString::number(line), [this, path, line] {
        emit review_.workspace().placeWanted({path, Position{line}});
    });
}

QString DetailPane::aboutFinding(const Finding& finding)
{
    const QString sign = finding.severity == Severity::Error     ? "●"
                         : finding.severity == Severity::Warning ? "▲"
                                                                 : "○";
    return paragraph(
        "<span style='color:" + (Colours::current().*lookOf(finding.severity).markColour).name() + "'>" +
        sign + "</span> " + review_.workspace().source().shortened(finding.message).toHtmlEscaped() + ' ' +
        linkTo(finding.path, finding.position.line));
}

QString DetailPane::aboutLibrary(const ReviewResults& results)
{
    const Review& review = results.review;
    const auto plain = [&](const QString& text) {
        return paragraph(review_.workspace().source().shortened(text).toHtmlEscaped());
    };
    const auto findings = [&](const std::vector<Finding>& list) {
        QStringList parts;
        std::ranges::transform(list, std::back_inserter(parts),
                               [&](const Finding& finding) { return aboutFinding(finding); });
        return parts;
    };
    const std::size_t selected = review_.selected().size();
    QString html =
        "<p class=title>" +
        (selected > 1 ? tr("%1 skills selected").arg(grouped(selected)) : tr("The library")) + "</p>" +
        paragraph(tr("Select one skill to see all about it, or several to fix them or set a field."),
                  Colours::current().dimText) +
        (results.comparisonError.isEmpty()
             ? QString()
             : paragraph(results.comparisonError.toHtmlEscaped(), Colours::current().errorText)) +
        section(tr("Library problems"), findings(review.report->generalFindings()));
    if (const auto& comparison = review.comparison) {
        QStringList removed;
        QStringList pushed;
        QStringList mended;
        for (const SkillChange& change : comparison->changes) {
            if (!change.skill)
                removed << plain(tr("%1: index %2, full load %3")
                                     .arg(toQString(change.name), signedFigure(change.delta.index),
                                          signedFigure(change.delta.full)));
        }
        for (const Displacement& out : comparison->pushedOut)
            pushed << plain(tr("%1 in %2: %3")
                                .arg(toQString(review.skill(out.skill).name), out.agent->title(), out.state));
        for (const Finding& finding : comparison->mendedFindings)
            mended << plain(toQString(finding.path) + ": " + finding.message);
        for (const auto& [path, diff] : comparison->policyDiffs) {
            QStringList lines = toQString(diff).split('\n', Qt::SkipEmptyParts);
            std::ranges::transform(lines, lines.begin(), diffLine);
            html += section(tr("The policy changed"), lines);
        }
        html += section(tr("Removed"), removed) + section(tr("Pushed out of a budget"), pushed) +
                section(tr("New findings"), findings(comparison->newFindings)) +
                section(tr("Mended findings"), mended);
    }
    QStringList uncovered = review.notCovered();
    std::ranges::transform(uncovered, uncovered.begin(), plain);
    return html + section(tr("Not covered"), uncovered);
}

QString DetailPane::aboutSkill(const ReviewResults& results, std::size_t skill)
{
    const Review& review = results.review;
    const Skill& own = review.skill(skill);
    QStringList problems;
    QStringList overlaps;
    QStringList abilities;
    std::vector<Finding> findings = review.report->findingsOf(skill);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    for (const Finding& finding : findings)
        problems << aboutFinding(finding);
    for (const Overlap* overlap : results.overlapsOf[skill])
        overlaps << aboutOverlap(review, *overlap, skill);
    for (const Capability& found : review.profile(skill).capabilities)
        abilities << paragraph(found.describe().toHtmlEscaped() + ' ' + linkTo(found.path, found.line),
                               found.standsOut ? Colours::current().warningText : QColor());
    if (abilities.isEmpty())
        abilities << paragraph(tr("No tools, hooks, scripts or hosts were found."));
    return "<p class=title>" + excerpt(own.name, 80).toHtmlEscaped() + "</p>" +
           paragraph(excerpt(own.description, 600).toHtmlEscaped(), Colours::current().dimText) +
           paragraph(
               link(tr("Edit %1").arg(review_.workspace().source().shortPath(own.location.path)),
                    [this, path = own.location.path] { emit review_.workspace().placeWanted({path}); })) +
           section(tr("Problems"), problems) +
           (results.changeOf[skill] != nullptr ? aboutChange(*results.changeOf[skill]) : QString()) +
           section(tr("Overlaps"), overlaps) + section(tr("Can do"), abilities);
}

QString DetailPane::aboutOverlap(const Review& review, const Overlap& overlap, std::size_t skill)
{
    const Skill& own = review.skill(skill);
    const Skill& other = review.skill(overlap.other(skill));
    const QString select =
        link(review_.workspace().source().shortPath(other.location.ownsFolder ? other.location.folder()
                                                                              : other.location.path),
             [this, path = other.location.path] { review_.select({path}); });
    const QString compare =
        link(tr("Compare"), [this, left = own.location.path, right = other.location.path] {
            showSideBySide(this, review_.workspace(), left, right);
        });
    QString html = paragraph(
        tr("It and %1 have %2.").arg(select, describeOverlap(overlap, *review.report).toHtmlEscaped()) + ' ' +
        compare);
    if (overlap.terms.isEmpty())
        return html;
    return html + paragraph(withTermsMarked(own.description, overlap.terms), Colours::current().dimText) +
           paragraph(withTermsMarked(other.description, overlap.terms), Colours::current().dimText);
}

QString DetailPane::aboutChange(const SkillChange& change)
{
    QStringList parts{paragraph(
        tr("It was %1: index %2, full load %3.")
            .arg(change.statusTitle(), signedFigure(change.delta.index), signedFigure(change.delta.full)))};
    if (change.status == SkillChange::Status::Renamed)
        parts << paragraph(
            tr("From %1").arg(review_.workspace().source().shortPath(change.oldPath)).toHtmlEscaped());
    for (const Capability& gained : change.gained)
        parts << paragraph(tr("New: %1").arg(gained.describe()).toHtmlEscaped(),
                           gained.standsOut ? Colours::current().warningText : QColor());
    for (const FieldChange& field : change.fields)
        parts << (field.before.isEmpty() ? QString() : diffLine("- " + field.key + ": " + field.before)) +
                     (field.after.isEmpty() ? QString() : diffLine("+ " + field.key + ": " + field.after));
    for (const QString& line : change.files + toQString(change.bodyDiff).split('\n', Qt::SkipEmptyParts))
        parts << diffLine(line);
    return section(tr("Since %1").arg(review_.base()), parts);
}

} // namespace widgets
