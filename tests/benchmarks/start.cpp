// The window in a process of its own: its start, and its rest.

#include "tests/benchmarks/spies.h"
#include "tests/support/sandbox.h"
#include "widgets/shell/main_window.h"

#include <QAbstractScrollArea>
#include <QProcess>

#include <ctime>

namespace benchmarks {
namespace {

constexpr int restSeconds = 3;

void narrate(double figure)
{
    std::printf("%f\n", figure);
    std::fflush(stdout);
}

} // namespace

void narrateStart(const QString& library)
{
    const widgets::Theme theme;
    widgets::MainWindow window(theme);
    window.show();
    window.open(widgets::LibrarySource::ofPaths({library}));
    PaintSpy spy(*window.findChild<QAbstractScrollArea*>("skills")->viewport());
    for (const bool wantsAll : {false, true}) {
        while (!window.workspace().snapshot() && (wantsAll || window.workspace().skills().empty()))
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        window.update();
        spy.waitForPaint();
        narrate(0);
    }
    // A text cursor would blink.
    QApplication::setCursorFlashTime(0);
    idleFor(1500);
    const std::clock_t before = std::clock();
    idleFor(restSeconds * 1000);
    narrate(1000.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
    narrate(
        QString(tests::readFile("/proc/self/status")).section("VmRSS:", 1).section("kB", 0, 0).toDouble() *
        1024 / 1e6);
}

void timeStart(const Subjects& subjects)
{
    Times usable;
    Times complete;
    Times resting;
    Times megabytes;
    for (int run = 0; run < 5; ++run) {
        const tests::Sandbox box;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", box.home());
        environment.insert("XDG_DATA_HOME", box.home());
        QProcess child;
        child.setProcessEnvironment(environment);
        const auto nextFigure = [&] {
            while (!child.canReadLine() && child.waitForReadyRead()) {
            }
            return child.readLine().trimmed().toDouble();
        };
        usable.push_back(millisecondsOf([&] {
            child.start(QApplication::applicationFilePath(), {subjects.library, "narrate"});
            nextFigure();
        }));
        complete.push_back(usable.back() + millisecondsOf(nextFigure));
        resting.push_back(nextFigure());
        megabytes.push_back(nextFigure());
        child.waitForFinished();
    }
    reportTimes("Start to the first rows", usable, 300);
    reportTimes("Start to all figures", complete, 1000);
    report(QString("At rest for %1 s").arg(restSeconds),
           QString("%1 of CPU; %2 MB").arg(asTime(resting.median())).arg(megabytes.median(), 0, 'f', 0),
           "150 MB", 150 / megabytes.median());
}

} // namespace benchmarks
