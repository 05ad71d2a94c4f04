#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace widgets {

/// Lowers the priority of the calling thread, and of those that it starts, so that typing stays responsive.
void giveWayToKeys();

/// Releases results on another thread, since freeing those of a large library would delay typing.
void releaseElsewhere(std::shared_ptr<const void> results);

/// Tells the window of work on other threads that has failed.
class BackgroundFailures : public QObject {
    Q_OBJECT

public:
    static BackgroundFailures& instance();

signals:
    void failed(const QString& message);
};

/// Runs `work` and reports any exception, which would otherwise end the program. All background work must go
/// through this. Returns whether it completed.
bool runGuarded(const std::function<void()>& work);

} // namespace widgets
