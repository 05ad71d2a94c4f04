#pragma once

#include <QStringList>

#include <string_view>

namespace skills {

/// The words that tell one description from another: in lower case, less common words and endings.
/// Chinese and Japanese, which have no spaces, give each pair of neighbouring characters.
QStringList termsOf(std::string_view text);

/// Each of a text's terms once, with the word that first gave it.
QList<std::pair<QString, QString>> termsWithWords(const QString& text);

/// The stretches of a text, as UTF-16 positions and lengths, that give one of these terms.
QList<std::pair<qsizetype, qsizetype>> placesOfTerms(const QString& text, const QStringList& terms);

} // namespace skills
