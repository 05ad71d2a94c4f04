// Ctrl+C, SIGTERM and their like. They end the program at once, unless there is something to clean up first.
#pragma once

#include <QtGlobal>

#include <exception>

namespace skills {

/// Thrown to unwind the stack after such a signal. It is not a Failure, so handlers of Failure do not swallow
/// it.
class Interrupted : public std::exception {
public:
    const char* what() const noexcept override { return "Interrupted."; }
};

/// While one of these exists, a signal is only noted, and long work must call `stopIfInterrupted`.
class DeferredInterruption {
public:
    DeferredInterruption();
    ~DeferredInterruption();
    Q_DISABLE_COPY_MOVE(DeferredInterruption)
};

/// Installs the signal handlers. Returns a descriptor that becomes readable when a signal arrives, for an
/// event loop to watch; -1 if there is none.
int handleInterruptions();

bool isInterrupted();
/// Throws Interrupted if a signal has arrived.
void stopIfInterrupted();
/// Raises the noted signal again, if any, so that the shell sees the program was killed by it.
void dieIfInterrupted();

} // namespace skills
