#pragma once

// Real libraries and agents' recorded behaviour. They are kept outside the repository: see docs/building.md.

#include "tests/support/sandbox.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>

namespace tests {

inline QString referencePath(const QString& name = {})
{
    return QDir(qEnvironmentVariable("SKILL_STUDIO_REFERENCE", SOURCE_PATH "/../shared"))
        .absoluteFilePath(name);
}

inline QList<QJsonObject> readJsonLines(const QString& name)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : readFile(referencePath(name)).split('\n')) {
        if (!line.isEmpty())
            objects << QJsonDocument::fromJson(line).object();
    }
    return objects;
}

inline QStringList skillFilesUnder(const QString& folder)
{
    QStringList files;
    for (QDirIterator it(folder, {"SKILL.md"}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         it.hasNext();)
        files << it.next();
    files.sort();
    return files;
}

} // namespace tests

#define SKIP_WITHOUT_REFERENCE_DATA()                                                                        \
    if (!QFileInfo::exists(tests::referencePath("libraries")))                                               \
    QSKIP("The reference data is absent; set SKILL_STUDIO_REFERENCE to its folder.")
