#pragma once

#include "widgets/budget/what_if_model.h"

#include <QAbstractButton>

namespace widgets {

/// Shows one agent's index against its budget. Clicking it switches to that agent.
class AgentGauge : public QAbstractButton {
    Q_OBJECT

public:
    AgentGauge(WhatIfModel& model, const skills::Agent& agent);

    QSize sizeHint() const override { return {160, 2 * fontMetrics().height() + 42}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    static QString remarkOn(const skills::LibraryCost& cost);

    WhatIfModel& model_;
    const skills::Agent& agent_;
    QString figure_;
    double usedFraction_ = 0;
    bool isOverBudget_ = false;
    bool isChosen_ = false;
};

} // namespace widgets
