#include "skills/shipping/origin.h"

#include "skills/files/disk_tree.h"
#include "skills/files/journal.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace skills {
namespace {

constexpr int originVersion = 1;

std::string digestOf(std::string_view bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

std::string recordFor(std::string_view realFolder)
{
    return stateFolder().toStdString() + "/origins/" + digestOf(realFolder) + ".json";
}

} // namespace

std::optional<Origin> Origin::of(const SkillLocation& skill)
{
    const std::string_view folder = parentOf(skill.realFile);
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromStdString(DiskTree().read(recordFor(folder)).bytes)).object();
    if (skill.kind != SkillLocation::Kind::Skill || json["version"] != originVersion)
        return std::nullopt;
    const auto textOf = [&](const char* key) { return json[key].toString().toStdString(); };
    Origin origin{std::string(folder), textOf("source"), textOf("name"), textOf("path")};
    const QJsonObject files = json["files"].toObject();
    for (const QString& file : files.keys())
        origin.prints[file.toStdString()] = {files[file]["sha256"].toString().toStdString(),
                                             files[file]["executable"].toBool()};
    return origin;
}

FilePrint FilePrint::of(const std::optional<NewFile>& file)
{
    return file ? FilePrint{digestOf(file->bytes), file->isExecutable} : FilePrint{};
}

void Origin::notePrints(const std::vector<NewFile>& files)
{
    prints.clear();
    for (const NewFile& file : files)
        prints[file.name] = FilePrint::of(file);
}

void Origin::addRecord(ChangeSet& changes) const
{
    QJsonObject files;
    for (const auto& [file, print] : prints)
        files[toQString(file)] =
            QJsonObject{{"sha256", toQString(print.digest)}, {"executable", print.isExecutable}};
    const QJsonObject json{{"version", originVersion},        {"folder", toQString(folder)},
                           {"source", toQString(source)},     {"name", toQString(name)},
                           {"path", toQString(pathInSource)}, {"files", files}};
    const FileContents old = DiskTree().read(recordFor(folder));
    Change record{.path = recordFor(folder)};
    if (old.ok())
        record.before = old.bytes;
    if (!source.empty())
        record.after = QJsonDocument(json).toJson().toStdString();
    if (record.before != record.after)
        changes.add(std::move(record));
}

} // namespace skills
