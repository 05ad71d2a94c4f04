#pragma once

#include <QLocale>

namespace skills {

/// The language that the user's system prefers for messages.
QLocale systemLanguage();
bool isTranslated(const QLocale& language);

/// Switches all later messages to that language, or to English if there is no translation. The application
/// object must exist.
void speak(const QLocale& language);

/// "en" or "zh-CN".
QString spokenLanguage();

} // namespace skills
