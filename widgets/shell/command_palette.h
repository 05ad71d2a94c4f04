#pragma once

#include "widgets/controls/label.h"
#include "widgets/shell/palette_entries.h"

#include <QAction>
#include <QDialog>
#include <QPointer>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace widgets {

/// One box that reaches every command, skill, file and heading.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    /// Shows the palette, then does what was chosen.
    static void run(QWidget* window, const QMenuBar& menus, Workspace& workspace);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    CommandPalette(QWidget* window, const QMenuBar& menus, Workspace& workspace);

    void list();
    void listPlaces();
    void addRows(const std::vector<PaletteEntry>& entries);
    void choose();

    QLineEdit* input_;
    QTreeWidget* table_;
    Label* nothing_;
    std::vector<PaletteEntry> entries_; // skills and commands
    std::shared_ptr<const LibraryPlaces> places_;
    std::vector<PaletteEntry> shown_;
    JobRunner finder_;
    JobRunner reader_;
};

} // namespace widgets
