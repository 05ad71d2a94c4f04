#include "tests/window/support/studio.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QTabBar>
#include <QWindow>

namespace tests {
namespace {

QModelIndex rowStartingWith(const QAbstractItemView& view, const QString& text)
{
    const QAbstractItemModel& model = *view.model();
    const QModelIndex row =
        model.match(model.index(0, 0), Qt::DisplayRole, text, 1, Qt::MatchStartsWith | Qt::MatchRecursive)
            .value(0);
    if (!row.isValid())
        qFatal("No row starts with %s", qPrintable(text));
    return row;
}

void clickRowOf(QAbstractItemView& view, const QString& text)
{
    const QModelIndex row = rowStartingWith(view, text);
    view.scrollTo(row);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(row).center());
}

} // namespace

Studio::Studio(const Sandbox& box, const QStringList& paths, const std::function<void(Studio&)>& atStart)
{
    static const widgets::Theme theme;
    qputenv("HOME", box.home().toUtf8());
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "CODEX_HOME", "CLAUDE_CONFIG_DIR"})
        qunsetenv(variable);
    QCoreApplication::setOrganizationName("skill-studio");
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, box.home(".config"));
    window_ = std::make_unique<widgets::MainWindow>(theme);
    window_->resize(1440, 900);
    window_->show();
    // A question that no test expects would otherwise wait for ever, and unseen.
    auto* watchdog = new QTimer(window_.get());
    QObject::connect(watchdog, &QTimer::timeout, watchdog, [seen = QPointer<QWidget>()]() mutable {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog != nullptr && std::exchange(seen, dialog) == dialog)
            qFatal("Nothing answers: %s", qPrintable(dialog->findChild<QLabel*>()->text()));
    });
    watchdog->start(10'000);
    if (atStart)
        inNextDialog([this, atStart] { atStart(*this); });
    window_->open(widgets::LibrarySource::asOpened(paths));
    settle();
}

void Studio::settle()
{
    // One result can set off the next job, so the quiet must last.
    for (int quiet = 0; quiet < 3; quiet = workspace().isBusy() ? 0 : quiet + 1)
        QTest::qWait(12);
    if (!QTest::qWaitFor([] { return QApplication::activePopupWidget() == nullptr; }))
        qFatal("A popup stays open");
    keyReceiver();
}

QWidget* Studio::keyReceiver()
{
    if (QWidget* popup = QApplication::activePopupWidget())
        return popup;
    // Without a window manager, a popup or a dialog that has closed keeps the focus.
    const auto isActive = [this] {
        front().windowHandle()->requestActivate();
        QApplication::processEvents();
        return QApplication::activeWindow() == &front();
    };
    if (!QTest::qWaitFor(isActive))
        qFatal("The window does not get the focus");
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &front();
}

bool Studio::shows(const QString& name)
{
    return std::ranges::any_of(front().findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString Studio::textOf(const QString& name)
{
    const QWidget& widget = find(name);
    return widget.property(widget.property("plainText").isValid() ? "plainText" : "text").toString();
}

void Studio::press(const QString& keys)
{
    for (const QString& name : keys.split(", ")) {
        const QKeyCombination key = QKeySequence(name)[0];
        QTest::keyClick(keyReceiver(), key.key(), key.keyboardModifiers());
    }
}

void Studio::type(const QString& text)
{
    for (const QChar letter : text) {
        if (letter == '\n') {
            press("Return");
        } else if (letter.unicode() < 128) {
            QTest::keyClick(keyReceiver(), letter.toLatin1());
        } else {
            QInputMethodEvent composing("pin", {});
            QApplication::sendEvent(keyReceiver(), &composing);
            QInputMethodEvent commit;
            commit.setCommitString(letter);
            QApplication::sendEvent(keyReceiver(), &commit);
        }
    }
}

void Studio::fill(const QString& name, const QString& text)
{
    QWidget& input = find(name);
    const auto* area = qobject_cast<QAbstractScrollArea*>(&input);
    QTest::mouseClick(area != nullptr ? area->viewport() : &input, Qt::LeftButton);
    press("Ctrl+A");
    type(text);
}

void Studio::clickButton(const QString& text)
{
    const auto isMeant = [&](const QAbstractButton& button) {
        return button.text().remove('&') == text || button.accessibleName() == text;
    };
    QAbstractButton* button = findWhere<QAbstractButton>(text, isMeant);
    QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
}

void Studio::clickTab(const QString& bar, const QString& text)
{
    auto& tabs = find<QTabBar>(bar);
    int tab = 0;
    while (tab < tabs.count() && !tabs.tabText(tab).startsWith(text))
        ++tab;
    QVERIFY2(tab < tabs.count(), qPrintable(text));
    QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
    settle();
}

void Studio::clickRow(const QString& view, const QString& text)
{
    clickRowOf(find<QAbstractItemView>(view), text);
    settle();
}

void Studio::choose(const QString& name, const QString& text)
{
    auto& box = find<QComboBox>(name);
    box.setFocus();
    press("F4");
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int row = rowStartingWith(*box.view(), text).row(); row > 0; --row)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle();
}

void Studio::useMenu(const QString& menu, const QString& text)
{
    const auto actionIn = [](const QWidget& holder, const QString& start) {
        for (QAction* action : holder.actions()) {
            if (action->text().remove('&').startsWith(start))
                return action;
        }
        qFatal("No menu entry starts with %s", qPrintable(start));
    };
    QMenuBar* bar = window_->menuBar();
    QMenu* opened = actionIn(*bar, menu)->menu();
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(opened->menuAction()).center());
    QTest::mouseClick(opened, Qt::LeftButton, {}, opened->actionGeometry(actionIn(*opened, text)).center());
    opened->close();
    settle();
}

void Studio::inNextDialog(std::function<void()> act)
{
    auto* poll = new QTimer(window_.get());
    QObject::connect(poll, &QTimer::timeout, poll,
                     [this, poll, earlier = QApplication::activeModalWidget(), act = std::move(act)] {
                         const QPointer<QWidget> dialog = QApplication::activeModalWidget();
                         if (!dialog || dialog == earlier || dialog->findChild<QLabel*>("waiting") != nullptr)
                             return;
                         poll->stop();
                         settle();
                         act();
                         if (dialog && dialog->isVisible()) {
                             dialog->close();
                             QFAIL("The dialog was left open");
                         }
                     });
    poll->start(5);
}

QWidget& Studio::front()
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog != nullptr ? *dialog : *window_;
}

} // namespace tests
