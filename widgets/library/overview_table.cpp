#include "widgets/library/overview_table.h"

#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"
#include "widgets/views/table.h"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace widgets {

using namespace skills;

class OverviewTable::CellDelegate : public QStyledItemDelegate {
public:
    explicit CellDelegate(OverviewTable& table) : QStyledItemDelegate(&table), table_(table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& colours = Colours::current();
        const OverviewColumn& column = table_.model_->columnAt(index.column());
        const Review& review = table_.model_->results().review;
        const std::size_t skill = table_.model_->skillAt(index.row());
        const bool isDrawn = column.agent != nullptr || column.id == "problems" || column.id == "bar";
        if (!isDrawn)
            QStyledItemDelegate::paint(painter, option, index);
        else if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, colours.selection);
        painter->fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()), colours.line);

        if (column.agent != nullptr)
            paintStanding(*painter, review.report->roster(*column.agent).entries[skill],
                          QRectF(option.rect).center());
        else if (column.id == "problems")
            paintCounts(*painter, option.rect.adjusted(4, 0, 0, 0), review.report->countsOf(skill));
        else if (column.id == "bar")
            paintBar(*painter,
                     QRectF(option.rect.left() + 4, option.rect.center().y() - 3, option.rect.width() - 8, 8),
                     {{static_cast<double>(review.cost.skills[skill].full), colours.fullLoad}},
                     static_cast<double>(table_.largest_));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 14};
    }

private:
    static void paintStanding(QPainter& painter, const RosterEntry& entry, QPointF centre)
    {
        const Colours& colours = Colours::current();
        if (entry.state == RosterEntry::State::Listed)
            paintMark(painter, Mark::Tick, centre, colours.goodText);
        else if (entry.state != RosterEntry::State::NotInstalled)
            paintMark(painter, entry.isLost() ? Mark::Cross : Mark::Half, centre,
                      entry.isLost() ? colours.error : colours.warning);
    }

    OverviewTable& table_;
};

OverviewTable::OverviewTable(LibraryReview& review) : review_(review), model_(new OverviewModel(review, this))
{
    setObjectName("overview");
    setAccessibleName(tr("Skills"));
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new CellDelegate(*this));
    setModel(model_);
    setSortingEnabled(true);
    sortByKeys(*this);
    connect(model_, &QAbstractItemModel::modelAboutToBeReset, this, [this] { isFollowing_ = true; });
    connect(model_, &QAbstractItemModel::modelReset, this, &OverviewTable::arrange);
    connect(&review, &LibraryReview::selectionChanged, this, &OverviewTable::markSelected);
    connect(this, &QTreeView::activated, this, [this](const QModelIndex& index) {
        emit review_.workspace().placeWanted(
            {model_->results().review.skill(model_->skillAt(index.row())).location.path});
    });
}

void OverviewTable::arrange()
{
    const std::map<std::string_view, int> letters{{"name", 26},        {"bar", 12},      {"path", 30},
                                                  {"licence", 16},     {"packages", 24}, {"variables", 24},
                                                  {"last_change", 13}, {"author", 18}};
    std::vector<std::string> ids;
    for (int column = 0; column < model_->columnCount(); ++column)
        ids.push_back(model_->columnAt(column).id);
    for (int column = 0; ids != columnIds_ && column < model_->columnCount(); ++column) {
        const OverviewColumn& shown = model_->columnAt(column);
        const int title =
            QFontMetrics(fonts::small()).horizontalAdvance(shown.title) + (shown.id == "full" ? 48
                                                                           : shown.isFigure   ? 36
                                                                                              : 24);
        setColumnWidth(column,
                       letters.contains(shown.id)
                           ? letters.at(shown.id) * fontMetrics().averageCharWidth()
                           : std::max(title, shown.isFigure && shown.id != "files" && shown.id != "problems"
                                                 ? fontMetrics().horizontalAdvance("000,000") + 28
                                                 : 0));
    }
    columnIds_ = std::move(ids);
    header()->setSortIndicator(model_->sortColumn(), model_->sortOrder());
    largest_ = 0;
    for (int row = 0; row < model_->rowCount(); ++row)
        largest_ = std::max(largest_, model_->results().review.cost.skills[model_->skillAt(row)].full);
    isFollowing_ = false;
    markSelected();
}

void OverviewTable::markSelected()
{
    if (isFollowing_ || model_->rowCount() == 0 || &model_->results() != review_.results().get())
        return;
    const QScopedValueRollback following(isFollowing_, true);
    const std::vector<std::size_t> numbers = review_.selected();
    const std::set<std::size_t> selected(numbers.begin(), numbers.end());
    QItemSelection rows;
    for (int row = 0; row < model_->rowCount(); ++row) {
        const int first = row;
        while (row < model_->rowCount() && selected.contains(model_->skillAt(row)))
            ++row;
        if (row > first)
            rows.select(model_->index(first, 0), model_->index(row - 1, model_->columnCount() - 1));
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.isEmpty())
        selectionModel()->setCurrentIndex(rows.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void OverviewTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (isFollowing_)
        return;
    const QScopedValueRollback following(isFollowing_, true);
    std::vector<std::string> paths;
    for (const QModelIndex& row : selectionModel()->selectedRows())
        paths.push_back(model_->results().review.skill(model_->skillAt(row.row())).location.path);
    review_.select(std::move(paths));
}

void OverviewTable::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (model_->rowCount() > 0 || !review_.results())
        return;
    QPainter painter(viewport());
    paintText(painter, {8, 16, width(), fontMetrics().height()},
              tr("No skill is shown. Choose All, clear the search, or pick something to compare with."),
              font(), Colours::current().dimText);
}

} // namespace widgets
