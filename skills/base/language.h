#pragma once

#include <QLocale>

namespace skills {

/// The one that the user's system prefers for messages.
QLocale systemLanguage();
bool isTranslated(const QLocale& language);

/// Has all that is said from now on said in that language or, if it is not translated, in English. There must
/// be an application object.
void speak(const QLocale& language);

/// "en" or "zh-CN".
QString spokenLanguage();

} // namespace skills
