#pragma once

#include "widgets/shell/appearance.h"
#include "widgets/shell/library_opener.h"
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

    /// An empty source reopens the last library.
    void open(const LibrarySource& source);
    Workspace& workspace() { return workspace_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void rebuild();
    void takeDown();
    void saveLayout();
    void addPalette(QMenu& menu);
    void addPage(Page* page, const QString& key, const Menus& menus);
    void showTitle();
    bool offerToRestore(const Recovery::UnsavedEdits& edits);

    QSettings settings_;
    Appearance appearance_;
    Workspace workspace_;
    Recovery recovery_{workspace_};
    LibraryOpener opener_;
    TopBar* topBar_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    StatusBar* statusBar_ = nullptr;
};

} // namespace widgets
