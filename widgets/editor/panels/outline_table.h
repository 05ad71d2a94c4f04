#pragma once

#include "skills/cost/outline.h"
#include "widgets/workspace/current_file.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

/// The open file's sections, each with its tokens.
class OutlineTable : public QWidget {
    Q_OBJECT

public:
    explicit OutlineTable(CurrentFile& current);

    const skills::Outline& outline() const { return outline_; }

signals:
    void changed();
    void menuWanted(const QPoint& globalPosition);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void measure();
    void list();

    CurrentFile& current_;
    QTreeWidget* table_;
    skills::Outline outline_;
    JobRunner runner_;
};

} // namespace widgets
