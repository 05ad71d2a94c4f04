#pragma once

#include "widgets/budget/what_if_model.h"

#include <QTreeWidgetItem>

namespace widgets {

/// A skill's row in the table of shares, or a plugin's above its skills. It reads the results as it is
/// painted.
class ShareRow : public QTreeWidgetItem {
public:
    enum Column { Name, State, Bar, Index, Full, Pin };
    static constexpr int tokensRole = Qt::UserRole;

    /// `shown` must outlive the row. A plugin's row has no skill.
    ShareRow(WhatIfModel& model, const std::shared_ptr<const WhatIfResults>& shown,
             std::optional<std::size_t> skill);

    /// The row's skill, or those of its plugin.
    std::vector<std::size_t> skills() const;
    skills::Tokens tokens(int column) const;

    /// The sort key is cached. Call this when the results change.
    void forgetSortKey() { keyedColumn_ = -1; }

    QVariant data(int column, int role) const override;
    void setData(int column, int role, const QVariant& value) override;
    bool operator<(const QTreeWidgetItem& other) const override;

private:
    using SortKey = std::pair<skills::Tokens, QString>;

    QVariant tick(int column) const;
    bool isWhole() const;
    const SortKey& sortKey(int column) const;

    WhatIfModel& model_;
    const std::shared_ptr<const WhatIfResults>& shown_;
    std::optional<std::size_t> skill_;
    mutable SortKey key_;
    mutable int keyedColumn_ = -1;
};

// The table's actions on skills. They skip skills that no switch could put in the index.
void trySwitch(WhatIfModel& model, std::span<const std::size_t> skills, skills::Switch setting);
void setPinned(WhatIfModel& model, std::span<const std::size_t> skills, bool isPinned);

} // namespace widgets
