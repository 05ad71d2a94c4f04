#pragma once

#include <QMenu>
#include <QSettings>
#include <QWidget>

namespace widgets {

/// The menus that pages put their commands in.
struct Menus {
    QMenu* file;
    QMenu* edit;
    QMenu* skill;
    QMenu* view;
};

/// One page of the window. The window knows no more of a page than this.
class Page : public QWidget {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    virtual void addCommands(const Menus& /*menus*/) {}
    virtual void saveState(QSettings& /*settings*/) const {}
    virtual void restoreState(const QSettings& /*settings*/) {}
    /// Returns what puts the work in hand onto a new page of this kind, for when the widgets are made anew.
    virtual std::function<void(Page& successor)> handOver() const = 0;
    /// Asks about work of its own that is about to be lost.
    virtual bool mayLeaveLibrary() { return true; }
    /// The page's part of the status bar.
    virtual QString status() const { return {}; }

signals:
    void statusChanged();
    /// The page has something to show, and wants to come to the front.
    void wanted();
};

} // namespace widgets
