#include "skills/discovery/origin.h"

#include "skills/base/tr.h"
#include "skills/files/changes/stored_files.h"
#include "skills/files/tree/disk_tree.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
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
    return joinPath(originsFolder(), digestOf(realFolder) + ".json");
}

bool canWriteRecords()
{
    QFileInfo nearest(toQString(originsFolder()));
    while (!nearest.exists() && !nearest.isRoot())
        nearest.setFile(nearest.path());
    return nearest.isDir() && nearest.isWritable();
}

template <class Texts>
QJsonArray asJsonList(const Texts& texts)
{
    QJsonArray list;
    std::ranges::transform(texts, std::back_inserter(list), toQString);
    return list;
}

} // namespace

std::optional<Origin> Origin::of(const SkillLocation& skill)
{
    return skill.kind == SkillLocation::Kind::Skill ? at(skill.realPlace()) : std::nullopt;
}

std::optional<Origin> Origin::at(const std::string& realFolder)
{
    const QJsonObject json =
        QJsonDocument::fromJson(QByteArray::fromStdString(DiskTree().read(recordFor(realFolder)).bytes))
            .object();
    if (json["version"] != originVersion)
        return std::nullopt;
    const auto textOf = [&](const char* key) { return json[key].toString().toStdString(); };
    Origin origin{realFolder, textOf("source"), textOf("name"), textOf("path")};
    const QJsonObject files = json["files"].toObject();
    for (const QString& file : files.keys())
        origin.digests[file.toStdString()] = {files[file]["sha256"].toString().toStdString(),
                                              files[file]["executable"].toBool()};
    origin.renamedTo = textOf("renamed_to");
    const QJsonObject earlier = json["earlier"].toObject();
    for (const QString& file : earlier.keys()) {
        for (const auto& digest : earlier[file].toArray())
            origin.earlier[file.toStdString()].insert(digest.toString().toStdString());
    }
    for (const auto& path : json["included"].toArray())
        origin.included.push_back(path.toString().toStdString());
    return origin;
}

FileDigest FileDigest::of(const std::optional<NewFile>& file)
{
    return file ? FileDigest{digestOf(file->bytes), file->isExecutable} : FileDigest{};
}

void Origin::noteDigests(const std::vector<NewFile>& files)
{
    const auto old = std::exchange(digests, {});
    for (const NewFile& file : files)
        digests[file.name] = FileDigest::of(file);
    for (const auto& [file, was] : old) {
        if (!digests.contains(file) || digests.at(file).digest != was.digest)
            earlier[file].insert(was.digest);
    }
}

QString Origin::addRecord(ChangeSet& changes) const
{
    QJsonObject files;
    for (const auto& [file, known] : digests)
        files[toQString(file)] =
            QJsonObject{{"sha256", toQString(known.digest)}, {"executable", known.isExecutable}};
    QJsonObject earlierFiles;
    for (const auto& [file, known] : earlier)
        earlierFiles[toQString(file)] = asJsonList(known);
    const QJsonObject json{
        {"version", originVersion}, {"folder", toQString(folder)},      {"source", toQString(source)},
        {"name", toQString(name)},  {"path", toQString(pathInSource)},  {"files", files},
        {"earlier", earlierFiles},  {"included", asJsonList(included)}, {"renamed_to", toQString(renamedTo)}};
    const FileContents old = DiskTree().read(recordFor(folder));
    Change record{.path = recordFor(folder)};
    if (old.ok())
        record.before = old.bytes;
    if (!source.empty())
        record.after = QJsonDocument(json).toJson().toStdString();
    if (record.before == record.after)
        return {};
    if (!canWriteRecords())
        return Tr::tr("Where it came from is not recorded, since %1 cannot be written.").arg(stateFolder());
    changes.nameTarget(record.path);
    changes.add(std::move(record));
    return {};
}

} // namespace skills
