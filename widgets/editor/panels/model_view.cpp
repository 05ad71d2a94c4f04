#include "widgets/editor/panels/model_view.h"

#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

namespace widgets {

using namespace skills;

ModelView::ModelView(CurrentFile& current)
    : current_(current), entryHeading_(Label::caption()), entry_(new IndexTextView),
      loadHeading_(Label::caption()), load_(new QPlainTextEdit)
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
    setLayout(column({entryHeading_, entry_, hairline(), loadHeading_, {row({load_}, 0, {12, 4, 0, 0}), 1}}));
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
        return showFullLoad("");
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
    if (!standing.isLoaded())
        return showFullLoad("");
    const auto load = [snapshot, skill = *skill](const JobRunner::Outdated&) {
        const OverlayTree tree = snapshot->tree();
        SkillFiles files(tree, snapshot->report->skills()[skill]->location);
        return fullLoadOf(files, *snapshot->cost.costing.agent).text;
    };
    loader_.run(load, [this](const std::string& text) { showFullLoad(text); });
}

void ModelView::showFullLoad(const std::string& text)
{
    const bool wasEmpty = shownLoad_.empty();
    loadText_->splice(std::exchange(shownLoad_, text), text, false);
    if (wasEmpty)
        load_->moveCursor(QTextCursor::Start);
}

} // namespace widgets
