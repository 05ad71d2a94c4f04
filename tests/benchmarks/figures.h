#pragma once

#include <QElapsedTimer>
#include <QString>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace benchmarks {

template <class Work>
double millisecondsOf(Work work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Prints the median, the 99th percentile, and the latter as a share of the goal, if there is one.
inline void report(const QString& what, std::vector<double> times, double goal = 0,
                   const QString& remark = {})
{
    std::ranges::sort(times);
    const double slow = times[times.size() * 99 / 100];
    const QString share =
        goal > 0 ? QString("%1 of the goal of %2 ms").arg(slow / goal, 0, 'f', 2).arg(goal) : QString();
    std::printf("%-44s median %7.1f ms   p99 %7.1f ms   %s %s\n", qPrintable(what), times[times.size() / 2],
                slow, qPrintable(share), qPrintable(remark));
    std::fflush(stdout);
}

void timeCommands(const QString& library);
void timeReviewAtScale(const QString& library);
void timeRequests(const QString& library);
void timeCounters(const QString& library);
/// Opens the window and returns once rows are painted. `timeWindow` runs this in a new process.
void showFirstRows(const QString& library);
void timeWindow(const QString& library);

} // namespace benchmarks
