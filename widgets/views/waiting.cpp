#include "widgets/views/waiting.h"

#include "skills/base/failure.h"
#include "widgets/controls/busy_bar.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/workspace/background.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QThread>

#include <atomic>

namespace widgets {

bool waitFor(QWidget* parent, const QString& doing, const std::function<void(const skills::Timeout&)>& work)
{
    struct State {
        std::atomic<bool> isWanted = true;
        bool isDone = false;
        QString failure;
    };
    const auto state = std::make_shared<State>();
    QThread* thread = QThread::create([state, work] {
        runGuarded([&] {
            try {
                work({.isWanted = [state] { return state->isWanted.load(); }});
                state->isDone = true;
            } catch (const skills::Failure& failure) {
                state->failure = failure.message();
            }
        });
    });

    QDialog dialog(parent);
    auto* label = new Label(doing);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    label->setObjectName("waiting");
    dialog.setLayout(column({label, new BusyBar(doing), buttons}, 12, {20, 20, 20, 16}));
    dialog.setMinimumWidth(460);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(thread, &QThread::finished, &dialog, &QDialog::accept);
    QObject::connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    // On quitting, gives cancelled work time to stop any server that it started.
    QObject::connect(qApp, &QApplication::aboutToQuit, thread, [thread] { thread->wait(2000); });
    thread->start();

    // Waits briefly first, so that no dialog flashes up for quick work.
    state->isWanted = thread->wait(40) || dialog.exec() == QDialog::Accepted;
    if (state->isWanted && !state->failure.isEmpty())
        tell(parent, state->failure);
    return state->isWanted && state->isDone;
}

} // namespace widgets
