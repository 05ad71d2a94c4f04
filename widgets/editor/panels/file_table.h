#pragma once

#include "widgets/workspace/current_file.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

/// The open skill's bundled files: what each costs, how the model gets to it, and whether it may be run.
class FileTable : public QWidget {
    Q_OBJECT

public:
    explicit FileTable(CurrentFile& current);

signals:
    void menuWanted(const QPoint& globalPosition);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    CurrentFile& current_;
    QTreeWidget* table_;
    JobRunner reader_;
};

} // namespace widgets
