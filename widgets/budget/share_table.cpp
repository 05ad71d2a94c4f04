#include "widgets/budget/share_table.h"

#include "widgets/budget/share_row.h"
#include "widgets/theme/marks.h"
#include "widgets/views/table.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QStyledItemDelegate>

namespace widgets {

using namespace skills;

class ShareTable::BarDelegate : public QStyledItemDelegate {
public:
    explicit BarDelegate(ShareTable& table) : QStyledItemDelegate(&table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const bool isOff =
            index.siblingAtColumn(ShareRow::Name).data(Qt::CheckStateRole).toInt() == Qt::Unchecked;
        paintBar(*painter,
                 QRectF(option.rect.left() + 8, option.rect.center().y() - 3, option.rect.width() - 8, 8),
                 {{index.data(ShareRow::tokensRole).toDouble(),
                   isOff ? Colours::current().onDemand : Colours::current().accent}},
                 static_cast<double>(table_.largest_));
    }

private:
    ShareTable& table_;
};

ShareTable::ShareTable(WhatIfModel& model) : model_(model)
{
    setObjectName("shares");
    setAccessibleName(tr("Shares of the index"));
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setHeaderLabels({tr("Skill"), {}, {}, tr("Index"), tr("Full"), tr("Pin")});
    headerItem()->setToolTip(ShareRow::Pin, tr("“Make it fit” keeps pinned skills described."));
    setItemDelegateForColumn(ShareRow::Bar, new BarDelegate(*this));
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(ShareRow::Name, QHeaderView::Stretch);
    for (const auto& [column, letters] : {std::pair(ShareRow::State, 23),
                                          {ShareRow::Bar, 10},
                                          {ShareRow::Index, 9},
                                          {ShareRow::Full, 9},
                                          {ShareRow::Pin, 6}}) {
        setColumnWidth(column, letters * fontMetrics().horizontalAdvance('0'));
        headerItem()->setTextAlignment(column, (column == ShareRow::Pin ? Qt::AlignLeft : Qt::AlignRight) |
                                                   Qt::AlignVCenter);
    }
    sortByColumn(ShareRow::Index, Qt::DescendingOrder);
    setSortingEnabled(true);
    sortByKeys(*this);

    connect(&model, &WhatIfModel::resultsChanged, this, &ShareTable::refresh);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &ShareTable::announceSelection);
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->childCount() == 0)
            emit model_.workspace().placeWanted(
                {shown_->skill(static_cast<const ShareRow*>(item)->skills().front()).location.path});
    });
}

void ShareTable::setFilter(const QString& words)
{
    filter_ = words.trimmed();
    for (QTreeWidgetItemIterator it(this); *it != nullptr; ++it) {
        const auto isMatch = [&](std::size_t skill) {
            return toQString(shown_->cost().roster.entries[skill].name)
                .contains(filter_, Qt::CaseInsensitive);
        };
        const bool isHidden =
            !filter_.isEmpty() && std::ranges::none_of(static_cast<ShareRow*>(*it)->skills(), isMatch);
        if ((*it)->isHidden() != isHidden)
            (*it)->setHidden(isHidden);
    }
}

std::vector<std::size_t> ShareTable::visibleSkills()
{
    std::vector<std::size_t> skills;
    for (QTreeWidgetItemIterator it(this,
                                    QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::NoChildren);
         *it != nullptr; ++it)
        skills.push_back(static_cast<ShareRow*>(*it)->skills().front());
    return skills;
}

void ShareTable::refresh()
{
    const auto& results = model_.results();
    decltype(listed_) listed;
    for (std::size_t skill = 0; results && skill < results->report.skills().size(); ++skill) {
        if (results->cost().roster.entries[skill].state != RosterEntry::State::NotInstalled)
            listed.emplace_back(skill, results->skill(skill).location.path);
    }
    const bool keepsRows = listed == listed_;
    // Rows are not sorted again while the what-if changes, so that they do not move under the pointer.
    const bool keepsOrder = keepsRows && shown_ && results && shown_->actual == results->actual;
    if (!keepsRows)
        clear();
    shown_ = results;
    listed_ = std::move(listed);
    if (!keepsRows)
        makeRows();
    for (QTreeWidgetItemIterator it(this); *it != nullptr; ++it)
        static_cast<ShareRow*>(*it)->forgetSortKey();
    if (!keepsOrder)
        sortItems(sortColumn(), header()->sortIndicatorOrder());
    largest_ = 0;
    QSet<QString> states;
    // In a long table, measuring a sample of the rows is enough.
    int counted = 0;
    for (QTreeWidgetItemIterator it(this); *it != nullptr; it += 1 + counted++ / 50)
        states << (*it)->text(ShareRow::State);
    int widest = 0;
    for (const QString& state : states)
        widest = std::max(widest, fontMetrics().horizontalAdvance(state) + 24);
    widestState_ = widest;
    fitColumns();
    for (int row = 0; row < topLevelItemCount(); ++row)
        largest_ = std::max(largest_, static_cast<ShareRow*>(topLevelItem(row))->tokens(ShareRow::Index));
    setFilter(filter_);
    viewport()->update();
}

// Names matter most, so the state column and then the bars give up their room first.
void ShareTable::fitColumns()
{
    const int letter = fontMetrics().horizontalAdvance('0');
    const int room = viewport()->width() - 50 * letter;
    setColumnHidden(ShareRow::Bar, room < widestState_ + 10 * letter);
    setColumnWidth(ShareRow::State, std::clamp(room, 0, widestState_));
}

void ShareTable::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void ShareTable::makeRows()
{
    QList<QTreeWidgetItem*> rows;
    std::map<std::string_view, ShareRow*> plugins;
    for (const auto& [skill, path] : listed_) {
        auto* row = new ShareRow(model_, shown_, skill);
        const std::string& plugin = shown_->skill(skill).location.plugin;
        if (plugin.empty() || shown_->plugins.size() < 2) {
            rows << row;
            continue;
        }
        ShareRow*& group = plugins[plugin];
        if (group == nullptr) {
            rows << (group = new ShareRow(model_, shown_, std::nullopt));
            group->setText(ShareRow::Name, toQString(plugin));
        }
        group->addChild(row);
    }
    setRootIsDecorated(!plugins.empty());
    addTopLevelItems(rows);
}

void ShareTable::announceSelection()
{
    std::set<std::string> paths;
    for (const QTreeWidgetItem* item : selectedItems()) {
        for (const std::size_t skill : static_cast<const ShareRow*>(item)->skills())
            paths.insert(shown_->skill(skill).location.path);
    }
    model_.select({paths.begin(), paths.end()});
}

void ShareTable::contextMenuEvent(QContextMenuEvent* event)
{
    if (model_.selected().empty())
        return;
    QMenu menu(this);
    for (const auto& [title, setting] : {std::pair(tr("In the Index"), Switch::On),
                                         {tr("By Name Only"), Switch::NameOnly},
                                         {tr("Off"), Switch::Off}}) {
        menu.addAction(title, this,
                       [this, setting = setting] { trySwitch(model_, model_.selected(), setting); })
            ->setEnabled(setting != Switch::NameOnly ||
                         shown_->cost().costing.agent->facts().hasNameOnlySwitch);
    }
    menu.addSeparator();
    menu.addAction(tr("Pin"), this, [this] { setPinned(model_, model_.selected(), true); });
    menu.addAction(tr("Unpin"), this, [this] { setPinned(model_, model_.selected(), false); });
    menu.exec(event->globalPos());
}

} // namespace widgets
