// The window on 10,000 skills.

#include "tests/benchmarks/spies.h"
#include "tests/window/support/studio.h"

#include <QHeaderView>
#include <QTest>
#include <QTreeView>

namespace benchmarks {
namespace {

constexpr double longestStall = 50;

/// Each round counts with its longest stall: that of the input itself, or of any results that follow it.
void timeStalls(const QString& what, int rounds, int milliseconds, const std::function<void(int round)>& act)
{
    Times times;
    for (int round = 0; round < rounds; ++round) {
        StallSpy spy;
        act(round);
        idleFor(milliseconds);
        times.push_back(spy.longest());
    }
    reportTimes("Stall: " + what, times, longestStall);
}

/// A word letter by letter, and back again.
void timeWord(tests::Studio& studio, const QString& what)
{
    const QString word = "review";
    timeStalls(what, 2 * static_cast<int>(word.size()), 250, [&](int round) {
        round < word.size() ? studio.type(word[round]) : studio.press("Backspace");
    });
}

void timeSorting(tests::Studio& studio, const QString& what, const QString& table, const QList<int>& columns)
{
    const QHeaderView& header = *studio.find<QTreeView>(table).header();
    timeStalls(what, 8, 150, [&](int round) {
        const int left = header.sectionViewportPosition(columns[round % columns.size()]);
        QTest::mouseClick(header.viewport(), Qt::LeftButton, {}, {left + 16, 8});
    });
}

} // namespace

void timeLargeWindow(const Subjects& subjects)
{
    const tests::Sandbox box;
    tests::Studio studio(box);
    widgets::Workspace& workspace = studio.workspace();
    timeStalls("opening 10,000 skills", 1, 1000, [&](int) {
        workspace.open(widgets::LibrarySource::ofPaths({subjects.tenThousand}));
        while (!workspace.snapshot())
            idleFor(50);
    });
    studio.find("skills").setFocus();
    timeStalls("switching skill", 60, 60, [&](int) { studio.press("Down"); });
    studio.find("editor").setFocus();
    timeWord(studio, "typing");
    studio.press("Ctrl+L");
    timeWord(studio, "filtering the sidebar");
    studio.press("Ctrl+Shift+F");
    timeWord(studio, "searching the library");
    timeStalls("the palette", 2, 100, [&](int) {
        QTimer::singleShot(3000, [&] { studio.type("zq"); });
        QTimer::singleShot(3500, [&] { studio.press("Esc"); });
        studio.press("Ctrl+K");
    });
    timeStalls("switching page", 8, 2500,
               [&](int round) { studio.press(QString("Ctrl+%1").arg((round + 1) % 4 + 1)); });

    studio.press("Ctrl+2");
    idleFor(2500);
    timeSorting(studio, "sorting the Library page", "overview", {0, 1, 5, 6});
    studio.find("librarySearch").setFocus();
    timeWord(studio, "searching there");
    studio.press("Ctrl+3");
    idleFor(1500);
    timeSorting(studio, "sorting the Budget page", "shares", {0, 3, 4, 1});
    studio.find("shareFilter").setFocus();
    timeWord(studio, "filtering there");
    studio.find("agent").setFocus();
    timeStalls("switching agent there", 5, 1500, [&](int) { studio.press("Down"); });
}

} // namespace benchmarks
