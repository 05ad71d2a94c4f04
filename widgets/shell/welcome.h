#pragma once

#include "widgets/shell/library_opener.h"
#include "widgets/workspace/job_runner.h"

#include <QWidget>

class QPushButton;

namespace widgets {

class Label;

/// What the window shows while no library is open: the ways to begin.
class Welcome : public QWidget {
    Q_OBJECT

public:
    Welcome(LibraryOpener& opener, Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    Label* found_;
    QPushButton* installed_ = nullptr;
    JobRunner countRunner_;
};

} // namespace widgets
