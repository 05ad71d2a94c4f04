#include "widgets/editor/sidebar/sidebar.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/editor/sidebar/skill_delegate.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

namespace widgets {
namespace {

std::string pathAt(const QModelIndex& index)
{
    return index.data(SkillTreeModel::pathRole).toByteArray().toStdString();
}

/// Leaves all painting to the delegate, on the sidebar's own colour.
class BareTree : public QTreeView {
public:
    BareTree()
    {
        setHeaderHidden(true);
        setFrameShape(QFrame::NoFrame);
        setIndentation(0);
        setAllColumnsShowFocus(true);
        setExpandsOnDoubleClick(false);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setContextMenuPolicy(Qt::CustomContextMenu);
        viewport()->setAutoFillBackground(false);
        QPalette clear;
        clear.setColor(QPalette::Base, Qt::transparent);
        setPalette(clear);
    }

protected:
    // Clicks do not change the selection, which always marks the open file.
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* /*event*/) const override
    {
        return index.isValid() ? QItemSelectionModel::ClearAndSelect : QItemSelectionModel::NoUpdate;
    }
};

} // namespace

Sidebar::Sidebar(Workspace& workspace)
    : Pane(&Colours::side), workspace_(workspace), model_(new SkillTreeModel(this)), filter_(new QLineEdit),
      top_(row({filter_}, 8, {12, 12, 12, 4})), tree_(new BareTree), emptyLabel_(Label::caption())
{
    filter_->setObjectName("filter");
    filter_->setAccessibleName(tr("Filter skills"));
    filter_->setClearButtonEnabled(true);
    filter_->installEventFilter(this);
    tree_->setObjectName("skills");
    tree_->setAccessibleName(tr("Skills"));
    tree_->setModel(model_);
    tree_->setItemDelegate(new SkillDelegate(workspace, *model_, this));
    tree_->installEventFilter(this);
    tree_->viewport()->installEventFilter(this);
    emptyLabel_->setWordWrap(true);
    emptyLabel_->setContentsMargins(16, 12, 16, 0);
    setLayout(column({top_, emptyLabel_, {tree_, 1}}));
    setMinimumWidth(200);

    connect(&workspace, &Workspace::changed, this, &Sidebar::showSkills);
    connect(&workspace, &Workspace::sourceChanged, filter_, &QLineEdit::clear);
    connect(&workspace.documents(), &Documents::stateChanged, tree_->viewport(),
            qOverload<>(&QWidget::update));
    connect(filter_, &QLineEdit::textChanged, this, &Sidebar::showSkills);
    connect(tree_->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (!isArranging_ && !pathAt(index).empty())
                    emit chosen(pathAt(index));
            });
    connect(tree_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (!pathAt(tree_->currentIndex()).empty())
            emit menuWanted(tree_->viewport()->mapToGlobal(point));
    });
    connect(tree_, &QTreeView::expanded, this, [this](const QModelIndex& index) {
        if (index.parent().isValid())
            openSkills_.insert(pathAt(index));
        else
            closedGroups_.remove(index.data().toString());
    });
    connect(tree_, &QTreeView::collapsed, this, [this](const QModelIndex& index) {
        if (index.parent().isValid())
            openSkills_.erase(pathAt(index));
        else
            closedGroups_.insert(index.data().toString());
    });
    showSkills();
}

void Sidebar::select(const std::string& path)
{
    selected_ = path;
    markSelected();
    tree_->scrollTo(tree_->currentIndex());
}

std::string Sidebar::firstPath() const
{
    return pathAt(model_->index(0, 0, model_->index(0, 0)));
}

void Sidebar::focusFilter()
{
    filter_->setFocus();
    filter_->selectAll();
}

void Sidebar::addButton(QWidget* button)
{
    top_->addWidget(button);
}

void Sidebar::showSkills()
{
    const std::size_t count = workspace_.skills().size();
    filter_->setPlaceholderText(skills::counted(count, tr("Filter 1 skill"), tr("Filter %1 skills")));
    const QScopedValueRollback arranging(isArranging_, true);
    const int scrolled = tree_->verticalScrollBar()->value();
    if (model_->setSkills(workspace_.skills(), workspace_.source(), filter_->text())) {
        for (int group = 0; group < model_->rowCount(); ++group) {
            const QModelIndex index = model_->index(group, 0);
            tree_->setExpanded(index, !closedGroups_.contains(index.data().toString()) ||
                                          !filter_->text().isEmpty());
        }
        for (const std::string& path : openSkills_) {
            if (const auto skill = workspace_.ownerOf(path);
                skill && workspace_.skills()[*skill]->skill.location.path == path)
                tree_->expand(model_->indexOf(*skill));
        }
        markSelected();
        tree_->doItemsLayout();
        tree_->verticalScrollBar()->setValue(filter_->hasFocus() ? 0 : scrolled);
    }
    repaintChangedRows();
    emptyLabel_->setText(count > 0             ? tr("No skill holds these words. Try fewer.")
                         : workspace_.isBusy() ? tr("Looking for skills…")
                                               : tr("No skills here yet."));
    emptyLabel_->setVisible(model_->rowCount() == 0);
}

// Repaints only the rows that changed: painting all of them would take most of the time available per
// keystroke.
void Sidebar::repaintChangedRows()
{
    const auto& snapshot = workspace_.snapshot();
    const std::vector<RowState> old = std::exchange(rowStates_, {});
    for (std::size_t skill = 0; snapshot && skill < snapshot->cost.skills.size(); ++skill) {
        const skills::FindingCounts counts = snapshot->report->countsOf(skill);
        rowStates_.emplace_back(snapshot->report->reports()[skill].get(), snapshot->cost.costing,
                                counts.errors, counts.warnings, snapshot->cost.skills[skill].index,
                                snapshot->cost.roster.entries[skill].state,
                                !snapshot->driftedFrom.empty() && snapshot->driftedFrom[skill]);
    }
    if (rowStates_.empty() || rowStates_.size() != old.size())
        return tree_->viewport()->update();
    for (QModelIndex index = tree_->indexAt({8, 0});
         index.isValid() && tree_->visualRect(index).top() < tree_->height();
         index = tree_->indexBelow(index)) {
        if (const auto skill = model_->rowAt(index).skill; skill && rowStates_[*skill] != old[*skill])
            tree_->update(index);
    }
}

void Sidebar::markSelected()
{
    if (pathAt(tree_->currentIndex()) == selected_)
        return;
    const QScopedValueRollback arranging(isArranging_, true);
    const auto skill = workspace_.ownerOf(selected_);
    tree_->setCurrentIndex(skill ? model_->indexOf(*skill, selected_) : QModelIndex());
}

void Sidebar::toggle(const QModelIndex& index, QPoint click)
{
    const SkillTreeModel::Row row = model_->rowAt(index);
    const bool isOnChevron =
        click.x() < SkillDelegate::chevronWidth + row.depth * SkillDelegate::nestingIndent;
    tree_->setExpanded(index, !tree_->isExpanded(index) || (row.skill && !isOnChevron));
}

bool Sidebar::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonRelease && watched == tree_->viewport()) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (click->button() == Qt::LeftButton && tree_->indexAt(click->pos()) == tree_->currentIndex())
            toggle(tree_->currentIndex(), click->pos());
    }
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (watched == filter_ && (isEnter || key == Qt::Key_Down) && model_->rowCount() > 0) {
        tree_->setCurrentIndex(model_->index(0, 0, model_->index(0, 0)));
        tree_->setFocus();
    }
    if (watched == filter_ && key == Qt::Key_Escape)
        filter_->clear();
    if (isEnter)
        emit entered();
    return isEnter;
}

} // namespace widgets
