#pragma once

#include "widgets/workspace/page.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

/// Every way to open a library, and the list of those opened before.
class LibraryOpener : public QObject {
    Q_OBJECT

public:
    LibraryOpener(Workspace& workspace, QSettings& settings, QWidget* window);

    QMenu* recentMenu() const { return recentMenu_; }
    void addCommands(const Menus& menus);

    /// Asks about all work that would be lost. Returns whether to go on.
    bool settleWork();
    /// Asks that first.
    void open(LibrarySource source);
    /// What was open last time or, the first time, nothing.
    void reopen();
    void openFolder();
    void openInstalled();
    void openExample();

private:
    void openRepository();
    QString askForFolder(const QString& title) const;
    QList<LibrarySource> recent() const;
    void remember(const LibrarySource& source);
    void listRecent();

    Workspace& workspace_;
    QSettings& settings_;
    QWidget* window_;
    QMenu* recentMenu_ = nullptr;
    QList<QAction*> openers_;
};

} // namespace widgets
