// Keys in the largest skill.

#include "tests/benchmarks/spies.h"
#include "tests/support/reference_data.h"
#include "tests/window/support/studio.h"
#include "widgets/editor/text/text_editor.h"

namespace benchmarks {
namespace {

// Keys fall due at a fast typist's pace. One that finds the window still busy with the last is charged the
// wait.
void timeKeys(tests::Studio& studio, const QString& where, QAbstractScrollArea& input)
{
    constexpr int pace = 50;
    const QString words = "the quick check of one more skill ";
    input.setFocus();
    PaintSpy spy(*input.viewport());
    Times times;
    for (int key = 0; key < 400; ++key) {
        const int pause = pace + key % 17;
        const double late = std::max(0.0, millisecondsOf([&] { idleFor(pause); }) - pause);
        times.push_back(late + millisecondsOf([&] {
                            studio.type(words[key % words.size()]);
                            spy.waitForPaint();
                        }));
    }
    reportTimes("Key to paint, " + where, times, 8);
}

void timeFollowing(tests::Studio& studio)
{
    Times times;
    for (int key = 0; key < 100; ++key) {
        studio.settle();
        const auto before = studio.workspace().snapshot();
        times.push_back(millisecondsOf([&] {
            studio.type(key % 5 == 0 ? " " : "x");
            while (studio.workspace().snapshot() == before)
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QApplication::processEvents();
        }));
    }
    reportTimes("Key to findings and costs, in that body", times, 100);
}

} // namespace

void timeTyping(const Subjects& subjects)
{
    const tests::Sandbox box;
    tests::Studio studio(box, {subjects.library});
    const QString largest = std::ranges::max(tests::skillFilesUnder(subjects.library), {},
                                             [](const QString& file) { return QFileInfo(file).size(); });
    {
        StallSpy spy;
        emit studio.workspace().placeWanted({largest.toStdString()});
        idleFor(1000);
        reportTimes("Stall: opening the largest skill", {spy.longest()}, 50);
    }
    timeKeys(studio, "in the form of the largest skill", studio.find<QAbstractScrollArea>("description"));
    auto& editor = studio.find<widgets::TextEditor>("editor");
    editor.goTo({editor.blockCount() / 2});
    timeKeys(studio, QString("in its body (%1 KB)").arg(QFileInfo(largest).size() / 1000), editor);
    timeFollowing(studio);
}

} // namespace benchmarks
