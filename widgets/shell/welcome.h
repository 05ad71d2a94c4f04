#pragma once

#include "widgets/workspace/job_runner.h"

#include <QWidget>

class QPushButton;

namespace widgets {

class Label;

/// What the window shows while no library is open: the ways to begin.
class Welcome : public QWidget {
    Q_OBJECT

public:
    /// Each button triggers the action of `menus` that has its name.
    explicit Welcome(const QWidget& menus);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Label* found_;
    QPushButton* installed_ = nullptr;
    JobRunner counter_;
};

} // namespace widgets
