#include "skills/base/interruption.h"

#include <array>
#include <atomic>
#include <csignal>
#include <tuple>
#include <utility>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#endif

namespace skills {
namespace {

std::atomic<int> deferrals = 0;
std::atomic<int> notedSignal = 0;

void dieOf(int number)
{
    std::signal(number, SIG_DFL);
    std::raise(number);
}

#ifdef Q_OS_UNIX
std::array<int, 2> wakeUpPipe{-1, -1};

void noteSignal(int number)
{
    if (deferrals == 0)
        return dieOf(number);
    // A closed pipe only makes a write fail, and the writer reports that.
    if (number != SIGPIPE && notedSignal.exchange(number) == 0)
        std::ignore = ::write(wakeUpPipe[1], "", 1);
}
#endif

} // namespace

DeferredInterruption::DeferredInterruption()
{
    ++deferrals;
}

DeferredInterruption::~DeferredInterruption()
{
    --deferrals;
}

int handleInterruptions()
{
#ifdef Q_OS_UNIX
    if (::pipe(wakeUpPipe.data()) == 0) {
        // Moves the pipe above descriptors 0 to 2, which are free if our parent process closed them.
        for (int& end : wakeUpPipe)
            ::close(std::exchange(end, ::fcntl(end, F_DUPFD_CLOEXEC, 3)));
    }
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // No SA_RESTART, so that a blocked system call returns. A signal that is ignored, as under nohup,
        // stays ignored.
        struct sigaction action = {};
        ::sigaction(number, nullptr, &action);
        if (action.sa_handler == SIG_IGN)
            continue;
        action = {};
        action.sa_handler = noteSignal;
        ::sigaction(number, &action, nullptr);
    }
    return wakeUpPipe[0];
#else
    return -1;
#endif
}

bool isInterrupted()
{
    return notedSignal != 0;
}

void stopIfInterrupted()
{
    if (isInterrupted())
        throw Interrupted();
}

void dieIfInterrupted()
{
    if (isInterrupted())
        dieOf(notedSignal);
}

} // namespace skills
