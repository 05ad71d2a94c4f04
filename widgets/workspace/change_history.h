#pragma once

#include "skills/files/changes/change_set.h"

#include <QObject>

namespace widgets {

/// The changes across files that can be undone, and those that have been and can be made again.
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
    /// Notes that the next step has been taken, and how to reverse that.
    void noteTaken(Direction direction, skills::ChangeSet reversal);
    void clear();

signals:
    void changed();

private:
    std::vector<Step> undo_;
    std::vector<Step> redo_;
};

} // namespace widgets
