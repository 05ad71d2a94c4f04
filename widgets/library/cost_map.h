#pragma once

#include "widgets/library/library_review.h"

#include <QWidget>

namespace widgets {

/// The shown skills as boxes whose areas are their full loads.
class CostMap : public QWidget {
    Q_OBJECT

public:
    explicit CostMap(LibraryReview& review);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::optional<std::size_t> skillAt(QPoint point) const;

    LibraryReview& review_;
    skills::Review::CostMap boxes_;
};

} // namespace widgets
