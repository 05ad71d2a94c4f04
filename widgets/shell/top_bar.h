#pragma once

#include "widgets/controls/parts.h"
#include "widgets/workspace/workspace.h"

class QMenu;

namespace widgets {

/// The library's name, the switch between pages, and the agent whose view the window takes.
class TopBar : public Pane {
    Q_OBJECT

public:
    TopBar(Workspace& workspace, QMenu* libraries);

    QTabBar& pages() const { return *pages_; }
    /// Puts a control before the agent's.
    void addControl(QWidget* control) { right_->insertWidget(1, control); }

private:
    QTabBar* pages_;
    QBoxLayout* right_;
};

} // namespace widgets
