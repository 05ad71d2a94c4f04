#include "widgets/controls/form_dialog.h"

#include "widgets/controls/focus.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace widgets {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb, QWidget* body)
    : QDialog(parent), inputs_(column({}, 8)), remark_(new Label)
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
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::confirm);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setLayout(column({heading, inputs_, remark_, body != nullptr ? LayoutItem(body, 1) : stretch, buttons},
                     12, {20, 16, 20, 16}));
    // Adds a shortcut to confirm, since plain Enter starts a new line in a multi-line input.
    if (confirm_ != nullptr)
        new QShortcut(Qt::CTRL | Qt::Key_Return, this, confirm_, &QPushButton::click);
    remark_->hide();
    setMinimumWidth(fontMetrics().averageCharWidth() * 80);
    if (body != nullptr)
        resize(QSize(760, 600).boundedTo(screen()->availableSize() - QSize(40, 80)));
    if (confirm_ != nullptr) {
        confirm_->setDefault(true);
        confirm_->setFocus();
    }
}

void FormDialog::addInput(const QString& label, QWidget* input)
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

QLineEdit* FormDialog::addLine(const QString& name, const QString& label, const QString& text)
{
    auto* line = new QLineEdit(text);
    line->setObjectName(name);
    line->selectAll();
    addInput(label, line);
    connect(line, &QLineEdit::textChanged, this, &FormDialog::inputChanged);
    return line;
}

QComboBox* FormDialog::addChoice(const QString& name, const QString& label)
{
    auto* choice = new QComboBox;
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    addInput(label, choice);
    connect(choice, &QComboBox::activated, this, &FormDialog::inputChanged);
    return choice;
}

QCheckBox* FormDialog::addTick(const QString& text, bool isTicked)
{
    auto* tick = new QCheckBox(text);
    tick->setChecked(isTicked);
    addInput({}, tick);
    connect(tick, &QCheckBox::toggled, this, &FormDialog::inputChanged);
    return tick;
}

void FormDialog::showRemark(const QString& text, bool isRefusal)
{
    remark_->setMark(std::nullopt);
    if (isRefusal)
        remark_->setSeverity(skills::Severity::Warning);
    else
        remark_->setColour(&Colours::text);
    remark_->setText(text);
    remark_->setVisible(!text.isEmpty());
}

void FormDialog::allowConfirming(bool isAllowed)
{
    if (confirm_ != nullptr)
        confirm_->setEnabled(isAllowed);
}

bool FormDialog::focusNextPrevChild(bool forward)
{
    return moveFocusByLayout(*this, forward);
}

bool FormDialog::hasInputs() const
{
    return inputs_->count() > 0;
}

} // namespace widgets
