#pragma once

#include "widgets/editor/editor_pane.h"
#include "widgets/workspace/page.h"

class QSplitter;
class QStackedWidget;

namespace widgets {

class FileTable;
class OutlineTable;
class Preview;
class ProblemList;
class Sidebar;

/// Browse, edit, preview, validate and count, one skill at a time.
class EditPage : public Page {
    Q_OBJECT

public:
    explicit EditPage(Workspace& workspace);
    ~EditPage() override;
    Q_DISABLE_COPY_MOVE(EditPage)

    QString title() const override { return tr("Edit"); }
    void addCommands(const Menus& menus) override;
    std::function<void(Page&)> handOver() const override;
    void saveState(QSettings& settings) const override;
    void restoreState(const QSettings& settings) override;
    QString status() const override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeInspector();
    QWidget* makePanels();
    void showPlace(const Place& place);
    void showFirstSkill();
    void showPreview();
    void showProblems();
    void followLink(const QString& target);

    Workspace& workspace_;
    CurrentFile current_;
    Sidebar* sidebar_;
    EditorPane* pane_;
    Preview* preview_;
    ProblemList* problems_;
    OutlineTable* outline_;
    FileTable* files_;
    QStackedWidget* previews_;
    QTabBar* panelTabs_ = nullptr;
    QTabBar* inspectorTabs_ = nullptr;
    QStackedWidget* stage_;
    QSplitter* columns_ = nullptr;
    QSplitter* middle_ = nullptr;
    QSplitter* file_ = nullptr;
    std::string lastFile_;
    QStringList lastFiles_; // all the files that were open
};

} // namespace widgets
