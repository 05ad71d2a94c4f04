#pragma once

#include "skills/files/changes/proposal.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

class DiffView;

/// The one dialog through which files are changed: a few inputs, the diff that they lead to, and a button.
class ChangeDialog : public FormDialog {
    Q_OBJECT

public:
    /// `verb` labels the button. Without one the dialog only shows.
    ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb);

    /// Works on another thread, from the files with their unsaved edits, so it must own all else that it
    /// reads. It throws Failure while the inputs will not do.
    using Proposer = std::function<skills::Proposal(const skills::OverlayTree&)>;

    /// `prepare` reads the inputs, now and after `proposeAgain`. Returns whether the changes were made.
    bool run(std::function<Proposer()> prepare);
    bool run(const skills::Proposal& fixed);
    const skills::Proposal& proposal() const { return proposal_; }
    void proposeAgain();
    /// For changes that are not a new step of the workspace's history.
    void setAction(std::function<void()> action) { action_ = std::move(action); }

private:
    void showProposal(bool isRefused);
    void confirm() override;

    Workspace& workspace_;
    std::function<void()> action_ = [this] { workspace_.apply(proposal_.changes, windowTitle()); };
    std::function<Proposer()> prepare_;
    skills::Proposal proposal_;
    DiffView* diff_;
    bool isConfirmed_ = false; // ahead of the proposal, by a fast typist
    JobRunner proposer_;
};

} // namespace widgets
