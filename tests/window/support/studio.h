#pragma once

#include "tests/support/sandbox.h"
#include "widgets/shell/main_window.h"

#include <QTest>

namespace tests {

/// The real window, with its settings and home folder in a sandbox, driven by key and mouse events.
class Studio {
public:
    /// With no paths it opens what was open last time.
    /// `atStart` answers a question that the start brings.
    Studio(const Sandbox& box, const QStringList& paths, const std::function<void(Studio&)>& atStart = {});
    explicit Studio(const Sandbox& box) : Studio(box, {box.path()}) {}

    widgets::MainWindow& window() { return *window_; }
    widgets::Workspace& workspace() { return window_->workspace(); }

    /// Waits until the library's results are those of the texts as they stand.
    void settle();

    /// The visible widget of that name, in the dialog if one is open.
    template <class Widget = QWidget>
    Widget& find(const QString& name)
    {
        return *findWhere<Widget>(name, [&](const Widget& widget) { return widget.objectName() == name; });
    }
    bool shows(const QString& name);
    /// What a label, a line edit or a text area holds.
    QString textOf(const QString& name);

    /// Keys as a menu spells them, such as "Ctrl+S" or "Down, Return".
    void press(const QString& keys);
    /// Letters outside ASCII arrive as from an input method.
    void type(const QString& text);
    /// Clicks into an input and types over what it holds.
    void fill(const QString& name, const QString& text);
    void clickButton(const QString& text);
    void clickTab(const QString& bar, const QString& text);
    /// Clicks the first row of a list, tree or table that starts with `text`.
    void clickRow(const QString& view, const QString& text);
    /// Picks an item of a combo box.
    void choose(const QString& name, const QString& text);
    /// Clicks a menu of the bar, then the entry that starts with `text`.
    void useMenu(const QString& menu, const QString& text);

    /// Has `act` run inside the next dialog that opens, other than one of progress. It must close that
    /// dialog.
    void inNextDialog(std::function<void()> act);

private:
    QWidget& front();
    QWidget* keyReceiver();

    template <class Widget, class Test>
    Widget* findWhere(const QString& what, Test test)
    {
        for (Widget* widget : front().findChildren<Widget*>()) {
            if (widget->isVisible() && test(*widget))
                return widget;
        }
        qFatal("The window does not show %s", qPrintable(what));
    }

    std::unique_ptr<widgets::MainWindow> window_;
};

} // namespace tests
