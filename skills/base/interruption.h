// Ctrl+C, SIGTERM and their like. They end the program at once, unless there is something to clean up first.
#pragma once

#include <QtGlobal>

#include <exception>

namespace skills {

/// Unwinds the stack after such a signal. It is no Failure, so code that goes on after one lets it pass.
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

/// Installs the handlers. Returns a descriptor that becomes readable with a signal, for an event loop; -1 if
/// there is none.
int handleInterruptions();

bool isInterrupted();
/// Throws Interrupted.
void stopIfInterrupted();
/// Dies of the signal that was noted, which is how a shell learns of it.
void dieIfInterrupted();

} // namespace skills
