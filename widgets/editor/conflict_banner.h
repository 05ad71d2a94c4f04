#pragma once

#include "widgets/controls/parts.h"
#include "widgets/workspace/current_file.h"

namespace widgets {

class Label;

/// Says that the open file has changed on disk while it has unsaved edits. If the two could not be merged, it
/// offers ways to resolve the conflict.
class ConflictBanner : public Pane {
    Q_OBJECT

public:
    explicit ConflictBanner(CurrentFile& current);

private:
    void refresh();
    void compare();

    CurrentFile& current_;
    Label* message_;
    QAbstractButton* compare_;
    QAbstractButton* keep_;
    QAbstractButton* reload_;
    QAbstractButton* dismiss_;
};

} // namespace widgets
