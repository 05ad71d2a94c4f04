#pragma once

// A rough reading of one line of code: enough to colour comments, strings and keywords in common languages.

#include <QStringView>

#include <vector>

namespace widgets {

enum class Language { Unknown, Python, Shell, CFamily, Sql, Yaml, Json };

/// By a file's suffix or a fence's info word.
Language languageNamed(QStringView name);

struct CodePiece {
    enum class Kind { Comment, Text, Keyword, Key };
    Kind kind;
    qsizetype begin;
    qsizetype end;
};

std::vector<CodePiece> readCodeLine(QStringView line, Language language);

} // namespace widgets
