#include "widgets/views/change_dialog.h"

#include "widgets/controls/prompts.h"
#include "widgets/views/diff_view.h"
#include "widgets/views/saving.h"

namespace widgets {

ChangeDialog::ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb)
    : FormDialog(parent, title, verb, new DiffView), workspace_(workspace), diff_(findChild<DiffView*>())
{
    connect(this, &FormDialog::inputChanged, this, &ChangeDialog::proposeAgain);
}

bool ChangeDialog::run(std::function<Proposer()> prepare)
{
    prepare_ = std::move(prepare);
    proposeAgain();
    const bool isMade = exec() == QDialog::Accepted;
    prepare_ = nullptr;
    proposer_.cancel();
    return isMade;
}

bool ChangeDialog::run(const skills::Proposal& fixed)
{
    return run([&] { return [fixed](const skills::FileTree&) { return fixed; }; });
}

void ChangeDialog::proposeAgain()
{
    if (!prepare_)
        return;
    isConfirmed_ = false;
    allowConfirming(true);
    const auto work = [propose = prepare_(), tree = workspace_.filesWithEdits(),
                       source = workspace_.source()](const JobRunner::Outdated&) {
        try {
            skills::Proposal proposal = propose(tree);
            source.requireWritable(proposal.changes);
            return std::pair(std::move(proposal), false);
        } catch (const std::exception& error) {
            return std::pair(skills::Proposal{{}, error.what()}, true);
        }
    };
    proposer_.run(work, [this](std::pair<skills::Proposal, bool> outcome) {
        proposal_ = std::move(outcome.first);
        showProposal(outcome.second);
        if (std::exchange(isConfirmed_, false) && !proposal_.changes.isEmpty())
            confirm();
    });
}

void ChangeDialog::showProposal(bool isRefused)
{
    // The rest of a long remark is shown above the diff, where it can scroll.
    constexpr int mostLines = 8;
    const QString remark = workspace_.source().shortened(proposal_.remark.trimmed());
    showRemark(remark.section('\n', 0, mostLines - 1), isRefused);
    diff_->showChanges(proposal_.changes, workspace_.source(), remark.section('\n', mostLines));
    allowConfirming(!proposal_.changes.isEmpty());
}

void ChangeDialog::confirm()
{
    // An early confirmation is remembered only if the dialog has inputs. Otherwise the user must see the
    // remark first.
    isConfirmed_ = proposer_.isBusy() && hasInputs();
    if (proposer_.isBusy())
        return;
    const std::vector<Document*> unsaved = workspace_.unsavedAmong(proposal_.changes);
    QStringList names;
    for (const Document* document : unsaved)
        names << workspace_.source().shortPath(document->path());
    const bool mayGoOn = unsaved.empty() || (ask(this, tr("This touches files that have unsaved edits."),
                                                 names.mid(0, 10).join('\n'), {tr("Save and go on")}) == 0 &&
                                             saveDocuments(this, workspace_, unsaved));
    if (mayGoOn && attempt(this, action_))
        accept();
    else
        proposeAgain();
}

} // namespace widgets
