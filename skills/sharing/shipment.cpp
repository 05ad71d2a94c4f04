#include "skills/sharing/shipment.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/tree/disk_tree.h"

namespace skills {
namespace {

/// A file in a folder that only its owner may enter is private, whatever its own mode.
bool liesInPrivateFolder(const FileTree& tree, const SkillLocation& skill, std::string_view file)
{
    for (file = parentOf(file); file != "."; file = parentOf(file)) {
        if (tree.entry(skill.pathOf(file)).isPrivate)
            return true;
    }
    return false;
}

} // namespace

Shipment gatherShipment(const FileTree& tree, const SkillLocation& skill, const ShippingOptions& options)
{
    if (skill.kind != SkillLocation::Kind::Skill)
        throw Failure(Tr::tr("%1 is not a skill in a folder of its own. Make it one first.")
                          .arg(toQString(skill.path)));
    ShippedFiles listed = listShippedFiles(tree, skill, options);
    for (const LeftOut& out : listed.leftOut) {
        if (out.reason == LeftOut::Reason::LinkOutside)
            throw Failure(Tr::tr("%1 is a link that leads out of the library, or round in a circle. Bundle a "
                                 "copy, or remove it.")
                              .arg(toQString(skill.pathOf(out.name))));
    }
    Shipment shipment{{}, std::move(listed.leftOut)};
    std::size_t total = 0;
    for (const std::string& name : listed.files) {
        NewFile& file = shipment.files.emplace_back(copyOfFile(tree, skill.pathOf(name), name));
        file.isPrivate = file.isPrivate || liesInPrivateFolder(tree, skill, name);
        total += file.bytes.size();
        if (total > limits::archiveBytes)
            throw Failure(Tr::tr("The skill holds more than %1 MiB.").arg(limits::archiveBytes >> 20));
    }
    return shipment;
}

void requireIncluded(const std::vector<std::string>& included, const std::vector<std::string>& shipped)
{
    for (const std::string& path : included) {
        if (std::ranges::none_of(shipped,
                                 [&](const std::string& file) { return isWithin(file, normalPath(path)); }))
            throw Failure(Tr::tr("There is no file to include at %1. Give its path from the skill's folder.")
                              .arg(toQString(path)));
    }
}

OverlayTree filesToShip(OverlayTree::Texts unsaved)
{
    static const DiskTree disk(limits::archiveBytes);
    return {disk, std::move(unsaved)};
}

} // namespace skills
