#pragma once

#include "skills/files/changes/change_set.h"

#include <QObject>

namespace widgets {

/// The undo and redo stacks for changes across files.
class ChangeHistory : public QObject {
    Q_OBJECT

public:
    enum class Direction { Undo, Redo };

    struct Step {
        QString title;
        skills::ChangeSet changes;
    };

    /// Null if there is none.
    const Step* next(Direction direction) const;

    void add(QString title, skills::ChangeSet undoing);
    /// Records that the next step has been undone or redone, and the changes that reverse that.
    void noteTaken(Direction direction, skills::ChangeSet reversal);
    void clear();

signals:
    void changed();

private:
    std::vector<Step> undo_;
    std::vector<Step> redo_;
};

} // namespace widgets
