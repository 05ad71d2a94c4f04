#pragma once

#include <QElapsedTimer>
#include <QStringList>

#include <algorithm>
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

struct Times : std::vector<double> {
    using std::vector<double>::vector;

    double percentile(std::size_t share) const
    {
        std::vector<double> sorted(*this);
        std::ranges::sort(sorted);
        return sorted.at(size() * share / 100);
    }
    double median() const { return percentile(50); }
    double slow() const { return percentile(99); }
};

inline QString asTime(double milliseconds)
{
    return QString::number(milliseconds, 'f', milliseconds < 20 ? 1 : 0) + " ms";
}

/// One row of a Markdown table. `ratio` is 1 or more where the goal is met.
inline void report(const QString& what, const QString& figure, const QString& goal = {}, double ratio = 0)
{
    const QString verdict =
        goal.isEmpty() ? QString() : QString::number(ratio, 'f', 2) + (ratio < 1 ? ", missed" : "");
    std::printf("| %s |\n", qUtf8Printable((QStringList{what, figure, goal, verdict}.join(" | "))));
    std::fflush(stdout);
}

/// Holds the 99th percentile against the goal.
inline void reportTimes(const QString& what, const Times& times, double goal)
{
    report(what, asTime(times.median()) + ", p99 " + asTime(times.slow()), QString("%1 ms").arg(goal),
           goal / times.slow());
}

/// What is measured, and against what.
struct Subjects {
    QString library;
    QString thousand; // generated skills; the next holds these too
    QString tenThousand;
    QString peers; // a folder of programs; empty without any
};

void timeAgainstPeers(const Subjects& subjects);
void timeAtScale(const Subjects& subjects);
void timeRequests(const Subjects& subjects);
void timeStart(const Subjects& subjects);
void timeTyping(const Subjects& subjects);
void timeLargeWindow(const Subjects& subjects);

/// Opens the window, and prints a line at each stage. `timeStart` runs this in a new process.
void narrateStart(const QString& library);

/// Makes ten folders of 1,000 skills. Each has the files of one in `mould`, with a third of the words
/// exchanged.
void generateLibrary(const QString& mould, const QString& folder);

} // namespace benchmarks
