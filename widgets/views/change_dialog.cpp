#include "widgets/views/change_dialog.h"

#include "skills/document/failure.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/label.h"
#include "widgets/theme/parts.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/diff_view.h"
#include "widgets/views/saving.h"

#include <QDialogButtonBox>
#include <QPushButton>

namespace widgets {

ChangeDialog::ChangeDialog(QWidget* parent, Workspace& workspace, const QString& title, const QString& verb)
    : QDialog(parent), workspace_(workspace), inputs_(column({}, 8)), remark_(new Label), diff_(new DiffView)
{
    setWindowTitle(title);
    auto* heading = new Label(title);
    heading->setFont(fonts::large());
    remark_->setObjectName("remark");
    remark_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(verb.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    if (!verb.isEmpty()) {
        confirm_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
        confirm_->setDefault(true);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &ChangeDialog::carryOut);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({heading, inputs_, remark_, {diff_, 1}, buttons}, 12, {20, 16, 20, 16}));
    resize(760, 600);
}

void ChangeDialog::addInput(const QString& label, QWidget* input)
{
    auto* caption = new Label(label, &Colours::dimText);
    caption->setFixedSize(fontMetrics().averageCharWidth() * 16, fontMetrics().height() + 12);
    input->setAccessibleName(label);
    QBoxLayout* line = row({caption, {input, 1}});
    line->setAlignment(caption, Qt::AlignTop);
    inputs_->addLayout(line);
    if (inputs_->count() == 1)
        input->setFocus();
}

bool ChangeDialog::run(std::function<skills::Proposal()> propose)
{
    propose_ = std::move(propose);
    proposeAgain();
    return exec() == QDialog::Accepted;
}

void ChangeDialog::proposeAgain()
{
    if (!propose_)
        return;
    try {
        proposal_ = propose_();
        remark_->setMark(std::nullopt);
        remark_->setColour(&Colours::text);
    } catch (const skills::Failure& failure) {
        proposal_ = {{}, failure.message()};
        remark_->setSeverity(skills::Severity::Warning);
    }
    remark_->setText(workspace_.source().shortened(proposal_.remark));
    remark_->setVisible(!proposal_.remark.isEmpty());
    diff_->showChanges(proposal_.changes, workspace_.source());
    if (confirm_ != nullptr)
        confirm_->setEnabled(!proposal_.changes.isEmpty());
}

void ChangeDialog::carryOut()
{
    const std::vector<Document*> unsaved = workspace_.unsavedAmong(proposal_.changes);
    const bool mayGoOn = unsaved.empty() || (ask(this, tr("This touches files that have unsaved edits."),
                                                 tr("They are saved first."), {tr("Save and go on")}) == 0 &&
                                             saveDocuments(this, workspace_, unsaved));
    if (mayGoOn && attempt(this, action_))
        accept();
    else
        proposeAgain();
}

} // namespace widgets
