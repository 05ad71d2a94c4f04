#pragma once

#include <QStringList>

#include <string_view>

namespace skills {

/// The search terms of a text: its words in lower case and stemmed, without stop words. Chinese and Japanese
/// have no spaces, so each pair of neighbouring characters is a term.
QStringList termsOf(std::string_view text);

/// Each distinct term of a text, with the first word that produced it.
QList<std::pair<QString, QString>> termsWithWords(const QString& text);

/// The UTF-16 position and length of each part of the text that produces one of these terms.
QList<std::pair<qsizetype, qsizetype>> placesOfTerms(const QString& text, const QStringList& terms);

} // namespace skills
