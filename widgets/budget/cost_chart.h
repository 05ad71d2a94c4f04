#pragma once

#include "widgets/budget/budget_trial.h"

#include <QWidget>

namespace widgets {

/// The index beside everything loaded and everything bundled, against the context window.
class CostChart : public QWidget {
    Q_OBJECT

public:
    explicit CostChart(BudgetTrial& trial);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Bar {
        QString title;
        skills::CostShare parts;

        skills::Tokens total() const { return parts.index + parts.full + parts.onDemand; }
    };

    void refresh();
    int rowHeight() const { return fontMetrics().height() + 10; }

    BudgetTrial& trial_;
    std::vector<Bar> bars_;
    skills::Tokens window_ = 0;
};

} // namespace widgets
