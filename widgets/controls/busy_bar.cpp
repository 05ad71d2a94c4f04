#include "widgets/controls/busy_bar.h"

#include "widgets/theme/colours.h"
#include "widgets/theme/marks.h"

#include <QDateTime>
#include <QPainter>

#include <cmath>

namespace widgets {

BusyBar::BusyBar(const QString& purpose)
{
    setRange(0, 0);
    setFixedHeight(6);
    setAccessibleName(purpose);
    nextFrame_.setSingleShot(true);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
}

void BusyBar::paintEvent(QPaintEvent* /*event*/)
{
    const double swing = (1 + std::sin(static_cast<double>(QDateTime::currentMSecsSinceEpoch()) / 300)) / 2;
    QPainter painter(this);
    paintBox(painter, rect(), Colours::current().line, {}, 3);
    paintBox(painter, QRectF(swing * width() * 0.7, 0, width() * 0.3, height()), Colours::current().accent,
             {}, 3);
    nextFrame_.start(40);
}

} // namespace widgets
