#pragma once

// Reads the files under cases/. The top of rule_cases_test.cpp describes their format.

#include <QStringList>

namespace tests {

struct CaseEntry {
    enum class Kind { File, Executable, Skill, Link };

    Kind kind = Kind::File;
    QString path;
    QByteArray bytes; // a file's contents, or a link's target
};

struct RuleCase {
    QString title;
    bool fires = false;
    QList<CaseEntry> entries;
    QStringList arguments;
    QByteArray expected;
    qsizetype expectedAt = 0; // where `expected` begins in the file
};

struct CaseFile {
    QList<RuleCase> cases;
    QString error;
};

CaseFile parseCaseFile(const QByteArray& text);

} // namespace tests
