#pragma once

#include "widgets/workspace/current_file.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

/// The skills that the open one uses, and those that use it.
class UsesTable : public QWidget {
    Q_OBJECT

public:
    explicit UsesTable(CurrentFile& current);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    CurrentFile& current_;
    QTreeWidget* table_;
    JobRunner reader_;
};

} // namespace widgets
