#include "skills/lint/baseline.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/document/unicode.h"
#include "skills/files/paths.h"
#include "skills/files/walk.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

namespace {

constexpr int baselineVersion = 1;

} // namespace

Baseline Baseline::read(const FileTree& tree, const std::string& path)
{
    const std::string text = readOrFail(tree, path);
    QJsonParseError error{};
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(text), &error).object();
    if (json["version"].toInt() != baselineVersion) {
        throw Failure(
            Tr::tr("%1:%2: This is not a baseline of version %3.")
                .arg(toQString(path),
                     QString::number(PositionFinder(text).at(static_cast<std::size_t>(error.offset)).line),
                     QString::number(baselineVersion)));
    }
    Baseline baseline{std::string(parentOf(absolutePath(path)))};
    for (const auto& item : json["findings"].toArray()) {
        const QJsonObject known = item.toObject();
        const auto textOf = [&](const char* key) { return known[key].toString().toStdString(); };
        baseline.counts_[{textOf("path"), textOf("rule"), textOf("subject")}] += known["count"].toInt(1);
    }
    return baseline;
}

// The subject is hashed, since it may be a credential.
Baseline::Key Baseline::keyOf(const Finding& finding) const
{
    const QByteArray digest =
        QCryptographicHash::hash(finding.subject, QCryptographicHash::Sha256).toHex().left(12);
    return {toValidUtf8(relativePath(absolutePath(finding.path), folder_)), std::string(finding.rule->id),
            digest.toStdString()};
}

void Baseline::add(const Finding& finding)
{
    ++counts_[keyOf(finding)];
}

void Baseline::forget(const std::string& path)
{
    std::erase_if(counts_, [&, absolute = absolutePath(path)](const auto& known) {
        return isWithin(normalPath(joinPath(folder_, known.first[0])), absolute);
    });
}

std::vector<Finding> Baseline::newAmong(std::vector<Finding> findings) const
{
    std::map<Key, int> left = counts_;
    std::erase_if(findings, [&](const Finding& finding) { return left[keyOf(finding)]-- > 0; });
    return findings;
}

std::string Baseline::text() const
{
    QJsonArray rows;
    for (const auto& [key, count] : counts_)
        rows.append(QJsonObject{{"path", toQString(key[0])},
                                {"rule", toQString(key[1])},
                                {"subject", toQString(key[2])},
                                {"count", count}});
    return QJsonDocument(QJsonObject{{"version", baselineVersion}, {"findings", rows}})
        .toJson()
        .toStdString();
}

} // namespace skills
