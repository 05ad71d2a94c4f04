#pragma once

#include "widgets/workspace/workspace.h"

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
    struct Entry {
        Entry(QString name, QString where, Place spot, QAction* command = nullptr);

        QString title;
        QString detail;
        QString words; // both, in lower case
        Place place;
        QPointer<QAction> action;
    };

    CommandPalette(QWidget* window, const QMenuBar& menus, Workspace& workspace);

    static std::vector<Entry> filesAndHeadings(const Snapshot& snapshot, const LibrarySource& source,
                                               const std::atomic<bool>& outdated);
    void addCommands(const QWidget& menu, const QString& above);
    void list();

    QLineEdit* input_;
    QTreeWidget* table_;
    std::vector<Entry> entries_;
    std::size_t firstFile_ = 0; // skills and commands come before it
    JobRunner reader_;
};

} // namespace widgets
