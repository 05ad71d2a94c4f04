#include "widgets/views/change_dialog.h"

#include "skills/document/failure.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/label.h"
#include "widgets/theme/parts.h"
#include "widgets/theme/prompts.h"
#include "widgets/views/diff_view.h"
#include "widgets/views/saving.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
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
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        confirm_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    }
    connect(buttons, &QDialogButtonBox::accepted, this, &ChangeDialog::carryOut);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({heading, inputs_, remark_, {diff_, 1}, buttons}, 12, {20, 16, 20, 16}));
    resize(760, 600);
    if (confirm_ != nullptr) {
        confirm_->setDefault(true);
        confirm_->setFocus();
    }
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

QLineEdit* ChangeDialog::addLine(const QString& name, const QString& label, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    line->selectAll();
    addInput(label, line);
    connect(line, &QLineEdit::textChanged, this, &ChangeDialog::proposeAgain);
    return line;
}

QComboBox* ChangeDialog::addChoice(const QString& name, const QString& label)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addInput(label, choice);
    connect(choice, &QComboBox::activated, this, &ChangeDialog::proposeAgain);
    return choice;
}

QCheckBox* ChangeDialog::addTick(const QString& text, bool isTicked)
{
    auto* tick = new QCheckBox(text);
    tick->setChecked(isTicked);
    addInput({}, tick);
    connect(tick, &QCheckBox::toggled, this, &ChangeDialog::proposeAgain);
    return tick;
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
    if (confirm_ != nullptr)
        confirm_->setEnabled(true);
    const auto work = [propose = prepare_(), tree = workspace_.filesWithEdits()](const JobRunner::Outdated&) {
        try {
            return std::pair(propose(tree), false);
        } catch (const skills::Failure& failure) {
            return std::pair(skills::Proposal{{}, failure.message()}, true);
        }
    };
    proposer_.run(work, [this](std::pair<skills::Proposal, bool> outcome) {
        proposal_ = std::move(outcome.first);
        showProposal(outcome.second);
        if (std::exchange(isConfirmed_, false) && !proposal_.changes.isEmpty())
            carryOut();
    });
}

void ChangeDialog::showProposal(bool isRefused)
{
    remark_->setMark(std::nullopt);
    isRefused ? remark_->setSeverity(skills::Severity::Warning) : remark_->setColour(&Colours::text);
    remark_->setText(workspace_.source().shortened(proposal_.remark));
    remark_->setVisible(!proposal_.remark.isEmpty());
    diff_->showChanges(proposal_.changes, workspace_.source());
    if (confirm_ != nullptr)
        confirm_->setEnabled(!proposal_.changes.isEmpty());
}

void ChangeDialog::carryOut()
{
    // Where there is nothing to type, the remark is the point, and must have been shown.
    isConfirmed_ = proposer_.isBusy() && inputs_->count() > 0;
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
