#pragma once

#include "widgets/shell/library_opener.h"
#include "widgets/theme/theme.h"
#include "widgets/workspace/recovery.h"

#include <QMainWindow>

class QStackedWidget;

namespace widgets {

class StatusBar;
class TopBar;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Theme& theme);
    ~MainWindow() override;
    Q_DISABLE_COPY_MOVE(MainWindow)

    /// An empty source stands for what was open last time.
    void open(const LibrarySource& source);
    Workspace& workspace() { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPage(Page* page, const QString& key, const Menus& menus);
    void showTitle();
    bool offerToRestore(const Recovery::Leftover& leftover);

    QSettings settings_;
    Workspace workspace_;
    Recovery recovery_{workspace_};
    LibraryOpener opener_;
    TopBar* topBar_;
    QStackedWidget* pages_;
    StatusBar* statusBar_;
};

} // namespace widgets
