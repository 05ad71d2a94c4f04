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
    /// `verb` labels the button; without it the dialog is only informative.
    ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb);

    /// Runs on another thread, so it must own all that it reads. It gets the files with their unsaved edits,
    /// and throws Failure if the inputs are invalid.
    using Proposer = std::function<skills::Proposal(const skills::OverlayTree&)>;

    /// `prepare` reads the inputs, now and after `proposeAgain`. Returns whether the changes were made.
    bool run(std::function<Proposer()> prepare);
    bool run(const skills::Proposal& fixed);
    const skills::Proposal& proposal() const { return proposal_; }
    void proposeAgain();
    /// Replaces the default action, for changes that must not become a new step in the workspace's history.
    void setAction(std::function<void()> action) { action_ = std::move(action); }

private:
    void showProposal(bool isRefused);
    void confirm() override;

    Workspace& workspace_;
    std::function<void()> action_ = [this] { workspace_.apply(proposal_.changes, windowTitle()); };
    std::function<Proposer()> prepare_;
    skills::Proposal proposal_;
    DiffView* diff_;
    bool isConfirmed_ = false; // the user confirmed before the proposal was ready
    JobRunner proposer_;
};

} // namespace widgets
