#include "widgets/editor/panels/model_view.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/colours.h"
#include "widgets/theme/fonts.h"

#include <QLineEdit>

namespace widgets {

using namespace skills;

ModelView::ModelView(CurrentFile& current)
    : current_(current), entryHeading_(Label::caption()), entry_(new IndexTextView),
      loadHeading_(Label::caption()), arguments_(new QLineEdit), legend_(Label::caption()),
      load_(new QPlainTextEdit)
{
    for (Label* heading : {entryHeading_, loadHeading_}) {
        heading->setWordWrap(true);
        heading->setContentsMargins(16, 12, 16, 0);
    }
    entry_->setObjectName("indexEntry");
    entry_->setAccessibleName(tr("Index entry"));
    entry_->setFixedHeight(8 * entry_->fontMetrics().lineSpacing());
    loadText_->setParent(this);
    loadText_->setUndoRedoEnabled(false);
    load_->setDocument(loadText_);
    load_->setObjectName("fullLoad");
    load_->setAccessibleName(tr("Full load"));
    load_->setReadOnly(true);
    load_->setFrameShape(QFrame::NoFrame);
    load_->setFont(fonts::code());
    arguments_->setObjectName("arguments");
    arguments_->setAccessibleName(tr("Arguments"));
    arguments_->setPlaceholderText(tr("Arguments, as typed after the skill's name"));
    legend_->setObjectName("loadLegend");
    legend_->setWordWrap(true);
    connect(arguments_, &QLineEdit::textChanged, this, &ModelView::refresh);
    setLayout(column({entryHeading_,
                      entry_,
                      hairline(),
                      loadHeading_,
                      column({arguments_, legend_}, 4, {16, 8, 16, 0}),
                      {row({load_}, 0, {12, 4, 0, 0}), 1}}));
    connect(&current, &CurrentFile::resultsChanged, this, &ModelView::refresh);
}

void ModelView::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void ModelView::refresh()
{
    const std::shared_ptr<const Snapshot> snapshot = current_.workspace().snapshot();
    const auto skill = current_.skill();
    loader_.cancel();
    if (!isVisible() || !snapshot || !skill) {
        entry_->showEntries({});
        return showFullLoad({});
    }
    const Agent& agent = *snapshot->cost.costing.agent;
    const RosterEntry& standing = snapshot->cost.roster.entries[*skill];
    const auto place = snapshot->cost.listing.entryOf[*skill];
    entryHeading_->setText(tr("In every request of %1: %2.")
                               .arg(agent.titleWithVersion(), snapshot->cost.describeState(*skill)));
    entry_->showEntries(
        place ? std::vector(1, IndexTextView::markEntry(*snapshot->report, snapshot->cost, *place))
              : std::vector<IndexTextView::Entry>());
    entry_->setVisible(place.has_value());
    loadHeading_->setText(standing.isLoaded() ? tr("When the skill wakes:")
                                              : tr("%1 never loads this file.").arg(agent.title()));
    arguments_->setVisible(standing.isLoaded() && !agent.facts().callPattern.empty());
    if (!standing.isLoaded())
        return showFullLoad({});
    const auto load = [snapshot, skill = *skill,
                       arguments = arguments_->text().toStdString()](const JobRunner::Outdated&) {
        const OverlayTree tree = snapshot->tree();
        SkillFiles files(tree, snapshot->report->skills()[skill]->location);
        return fullLoadOf(files, *snapshot->cost.costing.agent, arguments);
    };
    loader_.run(load, [this](const FullLoad& sent) { showFullLoad(sent); });
}

void ModelView::showFullLoad(const FullLoad& load)
{
    // Each mark costs a pass over the text before it.
    constexpr std::size_t mostMarks = 200;
    const bool wasEmpty = shownLoad_.empty();
    loadText_->splice(std::exchange(shownLoad_, load.text), load.text, false);
    if (wasEmpty)
        load_->moveCursor(QTextCursor::Start);

    QList<QTextEdit::ExtraSelection> marks;
    QStringList legend;
    const auto mark = [&](const std::vector<Span>& spans, const QColor& colour, const QString& meaning) {
        for (const Span span : std::span(spans).first(std::min(spans.size(), mostMarks))) {
            QTextEdit::ExtraSelection& selection = marks.emplace_back();
            selection.cursor = QTextCursor(loadText_);
            selection.cursor.setPosition(positionOf(load.text, span.begin));
            selection.cursor.setPosition(positionOf(load.text, span.end), QTextCursor::KeepAnchor);
            selection.format.setBackground(colour);
            selection.format.setFontUnderline(&spans == &load.commands);
        }
        if (!spans.empty())
            legend << meaning;
    };
    mark(load.commands, Colours::current().warningWash,
         tr("Underlined commands would run on load, and their output be sent instead."));
    mark(load.replaced, Colours::current().selection, tr("Blue text was filled in by the agent."));
    load_->setExtraSelections(marks);
    legend_->setText(joinedSentences(legend));
    legend_->setVisible(!legend.isEmpty());
}

} // namespace widgets
