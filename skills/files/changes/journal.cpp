// A journal is one line of JSON, then a dot for each step that is done.

#include "skills/files/changes/journal.h"

#include "skills/files/changes/stored_files.h"

#include <QDateTime>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace skills {
namespace {

constexpr int journalVersion = 2;

QDir journalFolder()
{
    return {stateFolder() + "/journals"};
}

QJsonValue encoded(const std::optional<std::string>& bytes)
{
    return bytes ? QJsonValue(QString::fromLatin1(QByteArray::fromStdString(*bytes).toBase64()))
                 : QJsonValue();
}

std::optional<std::string> decoded(const QJsonValue& value)
{
    return value.isString() ? std::optional(QByteArray::fromBase64(value.toString().toLatin1()).toStdString())
                            : std::nullopt;
}

QJsonObject stepAsJson(const Change& step)
{
    return {{"kind", static_cast<int>(step.kind)},
            {"path", encoded(absolutePath(step.path))},
            {"other", encoded(step.kind == Change::Kind::Move ? absolutePath(step.other) : step.other)},
            {"before", encoded(step.before)},
            {"after", encoded(step.after)},
            {"executable", step.isExecutable},
            {"private", step.isPrivate},
            {"last_changed", step.kind == Change::Kind::Trash ? lastChangeUnder(step.path) : 0}};
}

} // namespace

Journal::Journal(const ChangeSet& changes)
{
    if (changes.changes().size() < 2 || !journalFolder().mkpath("."))
        return;
    QJsonArray steps;
    std::ranges::transform(changes.changes(), std::back_inserter(steps), stepAsJson);
    file_.setFileName(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal"));
    if (!file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        return;
    lock_.emplace(file_.fileName().toStdString(), FileLock::IfBusy::Wait);
    file_.write(QJsonDocument(QJsonObject{{"version", journalVersion}, {"steps", steps}})
                    .toJson(QJsonDocument::Compact) +
                '\n');
}

std::vector<std::unique_ptr<Journal>> Journal::abandoned()
{
    std::vector<std::unique_ptr<Journal>> journals;
    for (const QFileInfo& entry :
         journalFolder().entryInfoList({"*.journal"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        std::unique_ptr<Journal> journal(new Journal(entry.filePath()));
        if (!journal->lock_.emplace(entry.filePath().toStdString(), FileLock::IfBusy::GiveUp).isBusy() &&
            journal->read())
            journals.push_back(std::move(journal));
    }
    return journals;
}

bool Journal::read()
{
    QFile file(file_.fileName());
    if (!file.open(QIODevice::ReadOnly))
        return false;
    // A truncated line parses as no steps. That is right, since no step runs before the line is complete.
    const QJsonObject json = QJsonDocument::fromJson(file.readLine()).object();
    // A version 1 journal stores no times, so its own modification time is used instead.
    const qint64 written = QFileInfo(file).lastModified().toMSecsSinceEpoch();
    for (const auto& entry : json["steps"].toArray()) {
        const QJsonObject step = entry.toObject();
        steps_.push_back(
            {{static_cast<Change::Kind>(step["kind"].toInt()), decoded(step["path"]).value_or(""),
              decoded(step["other"]).value_or(""), decoded(step["before"]), decoded(step["after"]),
              step["executable"].toBool(), step["private"].toBool()},
             step["last_changed"].toInteger(written)});
    }
    stepsDone_ = std::min(static_cast<std::size_t>(file.readAll().size()), steps_.size());
    return json["version"].toInt() <= journalVersion;
}

void Journal::noteStepDone()
{
    ++stepsDone_;
    if (file_.isOpen() || (lock_ && file_.open(QIODevice::Append | QIODevice::Unbuffered)))
        file_.write(".");
}

void Journal::remove()
{
    if (!lock_)
        return;
    QFile::remove(file_.fileName() + ".lock"); // version 1 had a separate lock file
    file_.remove();
}

qint64 lastChangeUnder(const std::string& path)
{
    // Uses the inode change time, which unlike the modification time cannot be set back.
    const auto timeOf = [](const QFileInfo& file) { return file.metadataChangeTime().toMSecsSinceEpoch(); };
    qint64 last = timeOf(QFileInfo(toQString(path)));
    QDirIterator entries(toQString(path),
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot |
                             QDir::NoSymLinks,
                         QDirIterator::Subdirectories);
    while (entries.hasNext())
        last = std::max(last, timeOf(entries.nextFileInfo()));
    return last;
}

} // namespace skills
