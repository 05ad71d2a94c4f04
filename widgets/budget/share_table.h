#pragma once

#include "widgets/budget/what_if_model.h"

#include <QTreeWidget>

namespace widgets {

/// Each skill's share of the index, with a check box to switch it off in the what-if and a pin to keep its
/// description.
class ShareTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit ShareTable(WhatIfModel& model);

    void setFilter(const QString& words);
    /// The skills that match the filter.
    std::vector<std::size_t> visibleSkills();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    class BarDelegate;

    void refresh();
    void makeRows();
    void fitColumns();
    void announceSelection();

    WhatIfModel& model_;
    std::shared_ptr<const WhatIfResults> shown_;
    std::vector<std::pair<std::size_t, std::string>> listed_; // each row's skill and path
    QString filter_;
    int widestState_ = 0;
    skills::Tokens largest_ = 0;
};

} // namespace widgets
