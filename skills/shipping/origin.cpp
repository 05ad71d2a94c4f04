#include "skills/shipping/origin.h"

#include "skills/files/atomic_write.h"
#include "skills/files/disk_tree.h"
#include "skills/files/journal.h"

#include <QCryptographicHash>
#include <QDir>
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
        origin.prints[file.toStdString()] = files[file].toString().toStdString();
    return origin;
}

std::string Origin::printOf(const NewFile& file)
{
    return digestOf(file.bytes) + (file.isExecutable ? "+x" : "");
}

void Origin::notePrints(const std::vector<NewFile>& files)
{
    prints.clear();
    for (const NewFile& file : files)
        prints[file.name] = printOf(file);
}

void Origin::remember() const
{
    const std::string real = DiskTree().realPath(folder);
    if (source.empty())
        return void(QFile::remove(toQString(recordFor(real))));
    QJsonObject files;
    for (const auto& [file, print] : prints)
        files[toQString(file)] = toQString(print);
    const QJsonObject json{{"version", originVersion},        {"folder", toQString(real)},
                           {"source", toQString(source)},     {"name", toQString(name)},
                           {"path", toQString(pathInSource)}, {"files", files}};
    QDir().mkpath(toQString(parentOf(recordFor(real))));
    writeAtomically(recordFor(real), QJsonDocument(json).toJson().toStdString());
}

} // namespace skills
