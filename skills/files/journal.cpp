// A journal is one line of JSON, then a dot for each step that is done.

#include "skills/files/journal.h"

#include "skills/files/paths.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace skills {
namespace {

constexpr int journalVersion = 1;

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

std::unique_ptr<QLockFile> tryToLock(const QString& journal)
{
    auto lock = std::make_unique<QLockFile>(journal + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

QString stateFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/skill-studio";
}

Journal::Journal(const ChangeSet& changes)
{
    if (changes.changes().size() < 2 || !journalFolder().mkpath("."))
        return;
    QJsonArray steps;
    for (const Change& step : changes.changes()) {
        steps.append(QJsonObject{
            {"kind", static_cast<int>(step.kind)},
            {"path", encoded(absolutePath(step.path))},
            {"other", encoded(step.kind == Change::Kind::Move ? absolutePath(step.other) : step.other)},
            {"before", encoded(step.before)},
            {"after", encoded(step.after)},
            {"executable", step.isExecutable}});
    }
    file_.setFileName(journalFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".journal"));
    lock_ = tryToLock(file_.fileName());
    if (lock_ &&
        file_.open(QIODevice::WriteOnly | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner))
        file_.write(QJsonDocument(QJsonObject{{"version", journalVersion}, {"steps", steps}})
                        .toJson(QJsonDocument::Compact) +
                    '\n');
}

Journal::~Journal()
{
    if (file_.isOpen())
        file_.remove();
}

void Journal::noteStepDone()
{
    if (file_.isOpen())
        file_.write(".");
}

void Journal::forEachAbandoned(const Finisher& finish)
{
    for (const QFileInfo& entry : journalFolder().entryInfoList({"*.journal"}, QDir::Files)) {
        const auto lock = tryToLock(entry.filePath());
        QFile file(entry.filePath());
        if (!lock || !file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
            continue;
        // A line that was cut short reads as no steps, and none had been made.
        const QJsonObject json = QJsonDocument::fromJson(file.readLine()).object();
        if (json["version"].toInt() > journalVersion)
            continue;
        std::vector<Change> steps;
        const QJsonArray written = json["steps"].toArray();
        for (const auto& entry : written) {
            const QJsonObject step = entry.toObject();
            steps.push_back({static_cast<Change::Kind>(step["kind"].toInt()),
                             decoded(step["path"]).value_or(""), decoded(step["other"]).value_or(""),
                             decoded(step["before"]), decoded(step["after"]), step["executable"].toBool()});
        }
        const auto done = std::min(static_cast<std::size_t>(file.readAll().size()), steps.size());
        finish(std::span(steps).subspan(done), [&] {
            file.write(".");
            file.flush();
        });
        file.remove();
    }
}

} // namespace skills
