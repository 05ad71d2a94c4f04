#include "widgets/library/overview_model.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/theme/colours.h"

namespace widgets {

using namespace skills;

OverviewModel::OverviewModel(LibraryReview& review, QObject* parent)
    : QAbstractTableModel(parent), review_(review)
{
    connect(&review, &LibraryReview::shownChanged, this, &OverviewModel::refresh);
}

void OverviewModel::refresh()
{
    beginResetModel();
    results_ = review_.results();
    columns_ = results_ ? results_->columns : std::vector<OverviewColumn>();
    rows_.clear();
    if (results_) {
        const auto full = std::ranges::find(columns_, "full", &OverviewColumn::id);
        columns_.insert(full + 1, {"bar", {}, full->valueOf, nullptr, true});
        const auto delta = [this](std::size_t skill) {
            return static_cast<qlonglong>(
                results_->changeOf[skill] != nullptr ? results_->changeOf[skill]->delta.full : 0);
        };
        if (results_->review.comparison)
            columns_.insert(columns_.begin() + 1, {"change", Tr::tr("Change"), delta, nullptr, true});

        const OverviewColumn& column = columnAt(std::max(sortColumn(), 0));
        std::vector<std::pair<qlonglong, QString>> keys(results_->changeOf.size());
        for (std::size_t skill = 0; skill < keys.size(); ++skill) {
            if (!review_.isShown(skill))
                continue;
            rows_.push_back(skill);
            keys[skill] = column.isFigure ? std::pair(column.valueOf(skill).toLongLong(), QString())
                                          : std::pair(0LL, column.valueOf(skill).toString().toCaseFolded());
        }
        std::ranges::stable_sort(rows_, [&](std::size_t a, std::size_t b) {
            return order_ == Qt::AscendingOrder ? keys[a] < keys[b] : keys[b] < keys[a];
        });
    }
    endResetModel();
}

QString OverviewModel::textOf(const OverviewColumn& column, std::size_t skill) const
{
    const QVariant value = column.valueOf(skill);
    if (const SkillChange* change = results_->changeOf[skill]; column.id == "change")
        return change == nullptr ? QString()
               : change->status == SkillChange::Status::Changed && change->delta.full != 0
                   ? signedFigure(change->delta.full)
                   : change->statusTitle();
    if (column.agent != nullptr)
        return describeState(results_->review.report->roster(*column.agent).entries[skill].state);
    if (column.id == "path")
        return review_.workspace().source().shortPath(results_->review.skill(skill).location.folder());
    return !column.isFigure ? value.toString() : value == 0 ? QString() : grouped(value.toLongLong());
}

QVariant OverviewModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const OverviewColumn& column = columnAt(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(column, skillAt(index.row()));
    case Qt::ToolTipRole:
        return plainToolTip(textOf(column, skillAt(index.row())));
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case Qt::ForegroundRole:
        if (column.id == "change")
            return column.valueOf(skillAt(index.row())).toLongLong() >= 0 ? Colours::current().warningText
                                                                          : Colours::current().goodText;
        return holds(std::array{"name", "index", "full"}, column.id) ? Colours::current().text
                                                                     : Colours::current().dimText;
    default:
        return {};
    }
}

QVariant OverviewModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const OverviewColumn& column = columnAt(section);
    const Qt::Alignment side = column.agent != nullptr                      ? Qt::AlignHCenter
                               : column.isFigure && column.id != "problems" ? Qt::AlignRight
                                                                            : Qt::AlignLeft;
    return role == Qt::DisplayRole         ? column.title
           : role == Qt::TextAlignmentRole ? QVariant::fromValue(side | Qt::AlignVCenter)
                                           : QVariant();
}

void OverviewModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount() || (column == sortColumn() && order == order_))
        return;
    sortedBy_ = columnAt(column).id;
    order_ = order;
    refresh();
}

int OverviewModel::sortColumn() const
{
    const auto found = std::ranges::find(columns_, sortedBy_, &OverviewColumn::id);
    return found == columns_.end() ? -1 : static_cast<int>(found - columns_.begin());
}

} // namespace widgets
