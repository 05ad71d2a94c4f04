#include "skills/lint/baseline.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/discovery/skill_location.h"
#include "skills/files/git/git_ignore.h"
#include "skills/files/tree/paths.h"
#include "skills/files/tree/walk.h"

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
        auto& amounts = baseline.amounts_[{textOf("path"), textOf("rule"), textOf("subject")}];
        const auto count = std::min<qint64>(known["count"].toInteger(1), limits::findingsPerRule + 1);
        for (qint64 number = 0; number < count; ++number)
            amounts.insert(known["amount"].toInteger());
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
    amounts_[keyOf(finding)].insert(finding.amount);
}

void Baseline::forget(const std::string& path)
{
    std::erase_if(amounts_, [&, absolute = absolutePath(path)](const auto& known) {
        return isWithin(normalPath(joinPath(folder_, known.first[0])), absolute);
    });
}

std::vector<Finding> Baseline::newAmong(std::vector<Finding> findings) const
{
    auto left = amounts_;
    std::vector<Finding> unknown;
    for (Finding& finding : findings) {
        std::multiset<std::int64_t>& known = left[keyOf(finding)];
        auto excuse = known.lower_bound(finding.amount);
        if (excuse == known.end())
            excuse = known.find(0);
        if (excuse != known.end()) {
            known.erase(excuse);
            continue;
        }
        if (!known.empty())
            finding.message = joinedSentences(
                {finding.message, Tr::tr("It has grown from %1.").arg(grouped(*known.rbegin()))});
        unknown.push_back(std::move(finding));
    }
    return unknown;
}

bool Baseline::lacksAmountsFor(const std::vector<Finding>& findings) const
{
    return std::ranges::any_of(findings, [this](const Finding& finding) {
        const auto known = finding.amount > 0 && finding.severity != Severity::Note
                               ? amounts_.find(keyOf(finding))
                               : amounts_.end();
        return known != amounts_.end() && known->second.contains(0);
    });
}

std::string Baseline::text() const
{
    QJsonArray rows;
    for (const auto& [key, amounts] : amounts_) {
        for (auto amount = amounts.begin(); amount != amounts.end(); amount = amounts.upper_bound(*amount)) {
            QJsonObject row{{"path", toQString(key[0])},
                            {"rule", toQString(key[1])},
                            {"subject", toQString(key[2])},
                            {"count", static_cast<qint64>(amounts.count(*amount))}};
            if (*amount > 0)
                row["amount"] = static_cast<qint64>(*amount);
            rows.append(row);
        }
    }
    return QJsonDocument(QJsonObject{{"version", baselineVersion}, {"findings", rows}})
        .toJson()
        .toStdString();
}

std::string findBaseline(const FileTree& tree, const std::string& path)
{
    std::string broughtAlong;
    std::string repository;
    const std::string start = absolutePath(path);
    for (std::string_view folder = start;; folder = parentOf(folder)) {
        const auto holdsFile = [&](std::string_view name) {
            return tree.entry(joinPath(folder, name)).exists();
        };
        if (holdsFile(baselineFileName) && !holdsFile(skillFileName))
            return joinPath(folder, baselineFileName);
        if (holdsFile(baselineFileName)) {
            broughtAlong = joinPath(folder, baselineFileName);
            repository = repositoryAround(tree, folder);
        } else if (holdsFile(policyFileName)) {
            broughtAlong.clear();
        }
        if (parentOf(folder) == folder || (folder == repository && !broughtAlong.empty()))
            return broughtAlong;
    }
}

} // namespace skills
