#pragma once

#include "skills/files/change_set.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;

namespace widgets {

class DiffView;
class Label;

/// What a command would do.
struct Proposal {
    skills::ChangeSet changes;
    QString remark;
};

/// The one dialog through which files are changed: a few inputs, the diff that they lead to, and a button.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    /// `verb` labels the button. Without one the dialog only shows.
    ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb);

    void addInput(const QString& label, QWidget* input);
    /// `propose` is called now and after `proposeAgain`. It throws Failure while the inputs will not do.
    /// Returns whether the changes were made.
    bool run(std::function<Proposal()> propose);
    void proposeAgain();

private:
    void carryOut();

    Workspace& workspace_;
    std::function<Proposal()> propose_;
    Proposal proposal_;
    QBoxLayout* inputs_;
    Label* remark_;
    DiffView* diff_;
    QPushButton* confirm_ = nullptr;
};

} // namespace widgets
