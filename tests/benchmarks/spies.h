#pragma once

#include "tests/benchmarks/figures.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace benchmarks {

/// Notes that a widget has begun to paint. The paint is over when control is back in the caller's loop.
class PaintSpy : public QObject {
public:
    explicit PaintSpy(QWidget& widget) { widget.installEventFilter(this); }

    void waitForPaint()
    {
        for (hasPainted_ = false; !hasPainted_;)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        hasPainted_ = hasPainted_ || event->type() == QEvent::Paint;
        return false;
    }

private:
    bool hasPainted_ = false;
};

/// Handles events for a while, asleep between them.
inline void idleFor(int milliseconds)
{
    QEventLoop pause;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &pause, &QEventLoop::quit);
    pause.exec();
}

/// Notes the longest time for which the GUI thread did not come back to its event loop.
class StallSpy {
public:
    StallSpy()
    {
        QObject::connect(&pulse_, &QTimer::timeout, [this] { longest(); });
        pulse_.setTimerType(Qt::PreciseTimer);
        pulse_.start(1);
        sinceLast_.start();
    }

    double longest()
    {
        longest_ = std::max(longest_, static_cast<double>(sinceLast_.nsecsElapsed()) / 1e6);
        sinceLast_.start();
        return longest_;
    }

private:
    QTimer pulse_;
    QElapsedTimer sinceLast_;
    double longest_ = 0;
};

} // namespace benchmarks
