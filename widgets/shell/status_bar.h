#pragma once

#include "widgets/workspace/workspace.h"

#include <QStatusBar>

namespace widgets {

class Label;

/// The whole library in one line: its skills, its problems and what its index saves.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusBar(Workspace& workspace);
    void showPageStatus(const QString& text);

signals:
    /// The user wants to stop the first scan of a library.
    void stopWanted();

private:
    void refresh();

    Workspace& workspace_;
    Label* skills_;
    Label* errors_;
    Label* warnings_;
    Label* cost_;
    Label* tokenizer_;
    Label* page_;
    QWidget* reading_ = nullptr;
};

} // namespace widgets
