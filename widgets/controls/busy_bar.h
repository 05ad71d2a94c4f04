#pragma once

#include <QProgressBar>
#include <QTimer>

namespace widgets {

/// A thin, indeterminate progress bar.
class BusyBar : public QProgressBar {
public:
    explicit BusyBar(const QString& purpose);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QTimer nextFrame_;
};

} // namespace widgets
