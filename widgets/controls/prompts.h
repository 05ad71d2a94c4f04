#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace widgets {

/// The button that Enter presses. Use Cancel if an answer destroys something.
enum class DefaultAnswer { First, Cancel };

/// Asks a question with one button for each answer, and Cancel. Returns the answer's number, or -1.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers,
        DefaultAnswer byDefault = DefaultAnswer::First);

/// Empty if the user cancels.
QString askForText(QWidget* parent, const QString& question, const QString& verb);
void tell(QWidget* parent, const QString& message, const QString& detail = {});

/// Runs `action`, and tells the user if it fails. Returns whether it worked.
bool attempt(QWidget* parent, const std::function<void()>& action);

} // namespace widgets
