#include "widgets/shell/status_bar.h"

#include "skills/base/tr.h"
#include "widgets/controls/busy_bar.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

namespace widgets {

using namespace skills;

namespace {

/// Two notices: one for a few seconds after a change is applied, and one for as long as some files cannot be
/// watched.
QWidget* makeNotices(Workspace& workspace)
{
    Label* done = Label::caption();
    Label* unwatched = Label::caption(StatusBar::tr("Too many folders to watch: F5 reads the disk again"));
    done->setObjectName("done");
    done->setMark(Mark::Tick, &Colours::goodText);
    unwatched->setSeverity(Severity::Warning);
    QWidget* notices = holding(row({done, unwatched}, 12));
    auto* fading = new QTimer(done);
    fading->setSingleShot(true);
    QObject::connect(fading, &QTimer::timeout, done, &QWidget::hide);
    QObject::connect(&workspace, &Workspace::applied, done, [done, fading](const QString& title) {
        done->setText(StatusBar::tr("Done: %1").arg(title));
        done->show();
        fading->start(8000);
    });
    const auto follow = [unwatched, &workspace] { unwatched->setVisible(!workspace.watchesAll()); };
    QObject::connect(&workspace, &Workspace::watchingChanged, unwatched, follow);
    follow();
    done->hide();
    return notices;
}

} // namespace

StatusBar::StatusBar(Workspace& workspace)
    : workspace_(workspace), skills_(Label::caption()), errors_(Label::caption()),
      warnings_(Label::caption()), cost_(Label::caption()), tokenizer_(Label::caption()),
      page_(Label::caption())
{
    setSizeGripEnabled(false);
    skills_->setObjectName("skillCount");
    cost_->setObjectName("libraryCost");
    errors_->setSeverity(Severity::Error);
    warnings_->setSeverity(Severity::Warning);
    page_->setAlignment(Qt::AlignRight);
    // The width is fixed, or each keystroke would lay out the window again.
    page_->setFixedWidth(page_->fontMetrics().horizontalAdvance("Ln 0000, Col 000     UTF-8 · CRLF"));
    auto* stop = new QuietButton(tr("Stop"));
    auto* bar = new BusyBar(tr("Reading the library"));
    stop->setFont(fonts::small());
    bar->setFixedWidth(96);
    reading_ = holding(row({bar, stop}));
    connect(stop, &QuietButton::clicked, this, &StatusBar::stopWanted);
    addWidget(
        holding(row({skills_, reading_, errors_, warnings_, makeNotices(workspace)}, 12, {10, 1, 0, 1})));
    addPermanentWidget(holding(row({cost_, tokenizer_, page_}, 16, {0, 1, 10, 1})));
    connect(&workspace, &Workspace::changed, this, &StatusBar::refresh);
    refresh();
}

void StatusBar::showPageStatus(const QString& text)
{
    page_->setText(text);
    page_->setVisible(!text.isEmpty());
}

void StatusBar::refresh()
{
    const auto& snapshot = workspace_.snapshot();
    std::vector<SkillKind> kinds;
    for (const SharedSkillReport& report : workspace_.skills())
        kinds.push_back(report->skill.location.kind);
    const QString count = describeCount(kinds);
    const FindingCounts counts = snapshot ? snapshot->counts : FindingCounts{};
    skills_->setText(snapshot || workspace_.source().isEmpty() ? count : tr("%1 so far…").arg(count));
    reading_->setVisible(!snapshot && !workspace_.source().isEmpty());
    skills_->setVisible(!workspace_.source().isEmpty());
    errors_->setText(counted(counts.errors, tr("1 error"), tr("%1 errors")));
    errors_->setVisible(counts.errors > 0);
    warnings_->setText(counted(counts.warnings, tr("1 warning"), tr("%1 warnings")));
    warnings_->setVisible(counts.warnings > 0);
    cost_->setText(snapshot ? tr("Library %1").arg(snapshot->cost.summary()) : QString());
    cost_->setColour(snapshot && !snapshot->cost.listing.fits() ? &Colours::warningText : &Colours::dimText);
    tokenizer_->setText(snapshot ? tr("in %1").arg(describeTokens(snapshot->cost.costing)) : QString());
}

} // namespace widgets
