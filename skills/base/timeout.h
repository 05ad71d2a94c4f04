#pragma once

#include <QDeadlineTimer>

#include <functional>

namespace skills {

/// Polled during long work, on the thread that does it. Returning false cancels the work.
using IsWanted = std::function<bool()>;

inline bool alwaysWanted()
{
    return true;
}

/// How long to wait for each answer of another program, and whether the user has cancelled.
struct Timeout {
    static constexpr int pollMilliseconds = 25;

    int seconds = 60;
    IsWanted isWanted = alwaysWanted;

    /// For a wait that begins now.
    QDeadlineTimer deadline() const { return QDeadlineTimer(seconds * qint64{1000}); }
    /// Throws Failure if the user has cancelled, or Interrupted after Ctrl+C.
    void stopIfCancelled() const;
    /// Sleeps, unless it is cancelled.
    void pause(int milliseconds) const;
};

} // namespace skills
