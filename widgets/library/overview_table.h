#pragma once

#include "widgets/library/overview_model.h"

#include <QTreeView>

namespace widgets {

/// Every skill with its agents, problems, costs and needs.
class OverviewTable : public QTreeView {
    Q_OBJECT

public:
    explicit OverviewTable(LibraryReview& review);

protected:
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

private:
    class CellDelegate;

    void arrange();
    void markSelected();

    LibraryReview& review_;
    OverviewModel* model_;
    std::vector<std::string> columnIds_;
    skills::Tokens largest_ = 0;
    bool isFollowing_ = false;
};

} // namespace widgets
