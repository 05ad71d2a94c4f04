#pragma once

#include "widgets/budget/what_if_model.h"

#include <QWidget>

namespace widgets {

/// The index beside everything loaded and everything bundled, against the context window.
class CostChart : public QWidget {
    Q_OBJECT

public:
    explicit CostChart(WhatIfModel& model);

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

    WhatIfModel& model_;
    std::vector<Bar> bars_;
    skills::Tokens window_ = 0;
};

} // namespace widgets
