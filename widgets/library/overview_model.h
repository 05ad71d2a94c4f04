#pragma once

#include "widgets/library/library_review.h"

#include <QAbstractTableModel>

namespace widgets {

/// The skills that are shown, one in each row, in the review's columns and two of the page's own.
class OverviewModel : public QAbstractTableModel {
public:
    explicit OverviewModel(LibraryReview& review, QObject* parent);

    const ReviewResults& results() const { return *results_; }
    std::size_t skillAt(int row) const { return rows_.at(static_cast<std::size_t>(row)); }
    const skills::OverviewColumn& columnAt(int column) const
    {
        return columns_.at(static_cast<std::size_t>(column));
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

    /// The column that the rows are sorted by; -1 while there are none.
    int sortColumn() const;
    Qt::SortOrder sortOrder() const { return order_; }

private:
    void refresh();
    QString textOf(const skills::OverviewColumn& column, std::size_t skill) const;

    LibraryReview& review_;
    std::shared_ptr<const ReviewResults> results_;
    std::vector<skills::OverviewColumn> columns_;
    std::vector<std::size_t> rows_;
    std::string sortedBy_ = "full";
    Qt::SortOrder order_ = Qt::DescendingOrder;
};

} // namespace widgets
