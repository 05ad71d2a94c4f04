#pragma once

#include "skills/files/proposal.h"
#include "widgets/workspace/workspace.h"

#include <QDialog>

class QBoxLayout;

namespace widgets {

class DiffView;
class Label;

/// The one dialog through which files are changed: a few inputs, the diff that they lead to, and a button.
class ChangeDialog : public QDialog {
    Q_OBJECT

public:
    /// `verb` labels the button. Without one the dialog only shows.
    ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb);

    void addInput(const QString& label, QWidget* input);
    /// `propose` is called now and after `proposeAgain`. It throws Failure while the inputs will not do.
    /// Returns whether the changes were made.
    bool run(std::function<skills::Proposal()> propose);
    void proposeAgain();
    /// For changes that are not a new step of the workspace's history.
    void setAction(std::function<void()> action) { action_ = std::move(action); }

private:
    void carryOut();

    Workspace& workspace_;
    std::function<void()> action_ = [this] { workspace_.apply(proposal_.changes, windowTitle()); };
    std::function<skills::Proposal()> propose_;
    skills::Proposal proposal_;
    QBoxLayout* inputs_;
    Label* remark_;
    DiffView* diff_;
    QPushButton* confirm_ = nullptr;
};

} // namespace widgets
