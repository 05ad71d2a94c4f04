#include "skills/inspection/offered_files.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/document/skill_document.h"
#include "skills/files/tree/walk.h"

namespace skills {

std::string readOfferedFile(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options)
{
    const std::string file = normalPath(path.toStdString());
    if (file == nameOf(skill.path))
        return readOrFail(tree, skill.path);
    // Listed now, since a link or an ignore file may have changed since the scan.
    const ShippedFiles shipped = listShippedFiles(tree, skill, options);
    for (const LeftOut& out : shipped.leftOut) {
        if (isWithin(file, out.name))
            throw Failure(Tr::tr("Left out: %1.").arg(out.describe()));
    }
    if (!holds(shipped.files, file) || !isWithin(tree.realPath(skill.pathOf(file)), skill.realPlace()))
        throw Failure(Tr::tr("The skill %1 has no file “%2” to serve.")
                          .arg(toQString(skill.folderName), path.left(200)));
    return readOrFail(tree, skill.pathOf(file));
}

std::string readOfferedText(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options)
{
    std::string bytes = readOfferedFile(tree, skill, path, options);
    if (const QString reason = describeEncoding(encodingOf(bytes)); !reason.isEmpty())
        throw Failure(reason);
    return bytes;
}

QString describeUnknownSkill(const QString& name, const QStringList& known)
{
    constexpr std::size_t mostNamed = 20;
    const std::string wanted = name.left(80).toStdString();
    std::vector<std::pair<std::size_t, QString>> nearest;
    for (const QString& other : known)
        nearest.emplace_back(other.contains(name, Qt::CaseInsensitive)
                                 ? 0
                                 : editDistance(other.left(80).toStdString(), wanted),
                             other);
    std::ranges::sort(nearest);
    QStringList names;
    for (const auto& [distance, other] : std::span(nearest).first(std::min(nearest.size(), mostNamed)))
        names << other;
    return (nearest.size() > mostNamed ? Tr::tr("There is no skill “%1”. The nearest are: %2.")
                                       : Tr::tr("There is no skill “%1”. There are: %2."))
        .arg(name.left(80), names.join(", "));
}

} // namespace skills
