#include "widgets/workspace/recovery.h"

#include "skills/base/interruption.h"
#include "skills/files/changes/stored_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QUuid>

namespace widgets {

using namespace skills;

namespace {

constexpr int draftsVersion = 1;
constexpr std::array kindNames{"skill", "command", "card", "markdown", "other"};

QDir draftsFolder()
{
    return {stateFolder() + "/drafts"};
}

// As base64, since a JSON string would not keep a leading byte order mark or a path that is not UTF-8.
QString toStored(const std::string& bytes)
{
    return QString::fromLatin1(QByteArray::fromStdString(bytes).toBase64());
}

std::string fromStored(const QJsonValue& value)
{
    return QByteArray::fromBase64(value.toString().toLatin1()).toStdString();
}

void writeEdits(const QString& path, const Recovery::UnsavedEdits& edits)
{
    QJsonArray drafts;
    for (const Recovery::Draft& draft : edits.drafts) {
        drafts.append(QJsonObject{{"path", toStored(draft.path)},
                                  {"kind", kindNames.at(static_cast<std::size_t>(draft.kind))},
                                  {"base", toStored(draft.base)},
                                  {"text", toStored(draft.text)}});
    }
    QSaveFile file(path);
    if (drafts.isEmpty()) {
        QFile::remove(path);
    } else if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)) {
        file.write(QJsonDocument(QJsonObject{{"version", draftsVersion},
                                             {"library", QJsonArray::fromStringList(edits.source.paths)},
                                             {"installed", edits.source.isInstalled},
                                             {"drafts", drafts}})
                       .toJson());
        file.commit();
    }
}

std::optional<Recovery::UnsavedEdits> readEdits(const QString& path)
{
    QFile file(path);
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    if (json["version"].toInt() != draftsVersion)
        return std::nullopt;
    Recovery::UnsavedEdits edits{{json["library"].toVariant().toStringList(), json["installed"].toBool()},
                                 {}};
    for (const auto& entry : json["drafts"].toArray()) {
        const QJsonObject draft = entry.toObject();
        const auto* const kind = std::find(kindNames.begin(), kindNames.end() - 1, draft["kind"].toString());
        edits.drafts.push_back({fromStored(draft["path"]),
                                static_cast<Document::Kind>(kind - kindNames.begin()),
                                fromStored(draft["base"]), fromStored(draft["text"])});
    }
    return edits;
}

} // namespace

Recovery::Recovery(Workspace& workspace)
    : workspace_(workspace),
      file_(draftsFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      lock_(file_ + ".lock")
{
    writer_.setMaxThreadCount(1);
    storeTimer_.setSingleShot(true);
    storeTimer_.setInterval(100);
    connect(&storeTimer_, &QTimer::timeout, this, &Recovery::store);
    for (const auto signal :
         {&Documents::edited, &Documents::stateChanged, &Documents::moved, &Documents::aboutToClose}) {
        // A running timer is not restarted, so that edits are stored even during continuous typing.
        connect(&workspace.documents(), signal, this, [this] {
            if (!storeTimer_.isActive())
                storeTimer_.start();
        });
    }
}

// By now the window has asked about unsaved edits, unless a signal ended the program.
Recovery::~Recovery()
{
    if (isInterrupted())
        store();
    writer_.waitForDone();
    if (!isInterrupted())
        QFile::remove(file_);
}

void Recovery::store()
{
    UnsavedEdits unsaved{workspace_.source(), {}};
    for (const Document* document : workspace_.documents().modified())
        unsaved.drafts.push_back(
            {document->path(), document->kind(), document->baseOfEdits(), *document->text()});
    if (!lock_.isLocked() && (unsaved.drafts.empty() || !draftsFolder().mkpath(".") || !lock_.tryLock()))
        return;
    writer_.clear();
    writer_.start([path = file_, unsaved = std::move(unsaved)] {
        giveWayToKeys();
        runGuarded([&] { writeEdits(path, unsaved); });
    });
}

void Recovery::recoverEdits(const std::function<bool(const UnsavedEdits&)>& handle)
{
    for (const QFileInfo& entry :
         draftsFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0);
        const auto edits = lock.tryLock() ? readEdits(entry.filePath()) : std::nullopt;
        if (!edits || !handle(*edits))
            continue;
        // Stores the restored edits in this run's file before deleting the old one.
        store();
        writer_.waitForDone();
        QFile::remove(entry.filePath());
    }
}

} // namespace widgets
