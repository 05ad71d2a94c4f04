#include "widgets/controls/prompts.h"

#include "skills/base/interruption.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/theme/fonts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

namespace widgets {
namespace {

int prompt(QWidget* parent, const QString& heading, const QString& detail, const QStringList& answers,
           QDialogButtonBox::StandardButton way, DefaultAnswer byDefault, QString* text = nullptr)
{
    QDialog dialog(parent);
    auto* title = new Label(heading);
    title->setFont(detail.isEmpty() ? QApplication::font() : fonts::strong());
    title->setWordWrap(true);
    auto* body = new Label(detail, &Colours::dimText);
    body->setObjectName("detail");
    body->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(way);
    QPushButton* first = buttons->button(way);
    int chosen = -1;
    for (int i = 0; i < answers.size(); ++i) {
        QPushButton* button = buttons->addButton(answers[i], i == 0 ? QDialogButtonBox::AcceptRole
                                                                    : QDialogButtonBox::ActionRole);
        if (i == 0 && byDefault == DefaultAnswer::First)
            first = button;
        QObject::connect(button, &QPushButton::clicked, &dialog, [&chosen, i] { chosen = i; });
    }
    QObject::connect(buttons, &QDialogButtonBox::clicked, &dialog, &QDialog::accept);
    auto* input = new QLineEdit;
    dialog.setLayout(column({title, body, input, stretch, buttons}, 12, {20, 20, 20, 16}));
    body->setVisible(!detail.isEmpty());
    dialog.setMinimumWidth(std::max(460, buttons->sizeHint().width() + 40));
    first->setDefault(true);
    input->setVisible(text != nullptr);
    input->setAccessibleName(heading);
    if (text != nullptr)
        input->setFocus();
    else
        first->setFocus();
    dialog.exec();
    if (text != nullptr)
        *text = input->text().trimmed();
    return chosen;
}

} // namespace

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
        DefaultAnswer byDefault)
{
    return prompt(parent, question, detail, answers, QDialogButtonBox::Cancel, byDefault);
}

QString askForText(QWidget* parent, const QString& question, const QString& verb)
{
    QString text;
    return prompt(parent, question, {}, {verb}, QDialogButtonBox::Cancel, DefaultAnswer::First, &text) == 0
               ? text
               : QString();
}

void tell(QWidget* parent, const QString& message, const QString& detail)
{
    prompt(parent, message, detail, {}, QDialogButtonBox::Ok, DefaultAnswer::Cancel);
}

bool attempt(QWidget* parent, const std::function<void()>& action)
{
    try {
        action();
        return true;
    } catch (const skills::Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        tell(parent, error.what());
        return false;
    }
}

} // namespace widgets
