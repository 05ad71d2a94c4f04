#include "tests/benchmarks/figures.h"
#include "tests/support/reference_data.h"
#include "tests/window/support/studio.h"
#include "widgets/editor/text/text_editor.h"

#include <QApplication>
#include <QComboBox>
#include <QProcess>

namespace benchmarks {
namespace {

/// Notes that a widget has begun to paint. The paint is over when control is back in the caller's loop.
class PaintSpy : public QObject {
public:
    explicit PaintSpy(QWidget& widget) { widget.installEventFilter(this); }

    void waitForPaint()
    {
        for (hasPainted_ = false; !hasPainted_;)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        hasPainted_ = hasPainted_ || event->type() == QEvent::Paint;
        return false;
    }

private:
    bool hasPainted_ = false;
};

void timeColdStart(const QString& library)
{
    std::vector<double> times;
    for (int run = 0; run < 9; ++run) {
        const tests::Sandbox box;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CONFIG_HOME", box.home());
        environment.insert("XDG_DATA_HOME", box.home());
        QProcess child;
        child.setProcessEnvironment(environment);
        times.push_back(millisecondsOf([&] {
            child.start(QApplication::applicationFilePath(), {library, "first-rows"});
            child.waitForReadyRead();
        }));
        child.waitForFinished();
    }
    report("New process to first rows", times);
}

// Keys fall due at a fast typist's pace. One that finds the window still busy with the last is charged the
// wait.
void timeTyping(tests::Studio& studio, const QString& what, QAbstractScrollArea& input)
{
    constexpr double pace = 50;
    const QString words = "the quick check of one more skill ";
    input.setFocus();
    PaintSpy spy(*input.viewport());
    std::vector<double> times;
    for (int key = 0; key < 400; ++key) {
        QEventLoop pause;
        QTimer::singleShot(static_cast<int>(pace) + key % 17, Qt::PreciseTimer, &pause, &QEventLoop::quit);
        const double late = std::max(0.0, millisecondsOf([&] { pause.exec(); }) - pace - key % 17);
        times.push_back(late + millisecondsOf([&] {
                            studio.type(words[key % words.size()]);
                            spy.waitForPaint();
                        }));
    }
    report(what, times, 8);
}

// From the choice to the paint that follows the page's new results.
void timeSwitching(tests::Studio& studio, const QString& what, const QString& name, int choices)
{
    auto& choice = studio.find<QComboBox>(name);
    const QWidget& subline = studio.find("subline");
    std::vector<double> times;
    for (int round = 1; round <= 36; ++round) {
        const QVariant before = subline.property("text");
        choice.setCurrentIndex((choice.currentIndex() + 1) % choices);
        times.push_back(millisecondsOf([&] {
            emit choice.activated(choice.currentIndex());
            while (subline.property("text") == before)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::processEvents();
        }));
        studio.settle();
    }
    report(what, times, 100);
}

} // namespace

void showFirstRows(const QString& library)
{
    const widgets::Theme theme;
    widgets::MainWindow window(theme);
    window.show();
    window.open(widgets::LibrarySource::ofPaths({library}));
    PaintSpy spy(*window.findChild<QAbstractScrollArea*>("skills")->viewport());
    while (window.workspace().skills().empty() && window.workspace().isBusy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    window.update();
    spy.waitForPaint();
    std::puts("painted");
    std::fflush(stdout);
}

void timeWindow(const QString& library)
{
    timeColdStart(library);

    const tests::Sandbox box;
    tests::Studio studio(box, {library});
    const QString largest = std::ranges::max(tests::skillFilesUnder(library), {},
                                             [](const QString& file) { return QFileInfo(file).size(); });
    report(QString("Open the largest skill (%1 KB)").arg(QFileInfo(largest).size() / 1000),
           {millisecondsOf([&] {
               emit studio.workspace().placeWanted({largest.toStdString()});
               studio.window().repaint();
           })});
    studio.settle();
    auto& editor = studio.find<widgets::TextEditor>("editor");
    editor.goTo({editor.blockCount() / 2});
    timeTyping(studio, "Key to paint, in its body", editor);
    timeTyping(studio, "Key to paint, in its description", studio.find<QAbstractScrollArea>("description"));

    studio.clickTab("pages", "Budget");
    QTest::qWait(500);
    const QString skills = QString(", on %1 skills").arg(studio.workspace().skills().size());
    timeSwitching(studio, "Switch agent" + skills, "agent", static_cast<int>(skills::allAgents().size()));
    timeSwitching(studio, "Switch window" + skills, "window", 6);
}

} // namespace benchmarks
