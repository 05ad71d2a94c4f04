#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace widgets {

/// Lets the GUI thread go ahead of the calling one, and of those that it starts, when cores are few.
void giveWayToKeys();

/// Lets go of results on another thread. Freeing a large library's takes time that a key may be waiting for.
void releaseElsewhere(std::shared_ptr<const void> results);

/// Tells the window of work on other threads that has failed.
class BackgroundFailures : public QObject {
    Q_OBJECT

public:
    static BackgroundFailures& instance();

signals:
    void failed(const QString& message);
};

/// All work on other threads goes through this, since an exception there would end the program. Returns
/// whether the work came to its end.
bool runGuarded(const std::function<void()>& work);

} // namespace widgets
