#include "skills/authoring/delete_skill.h"

#include "skills/analysis/skill_uses.h"
#include "skills/authoring/skill_folder.h"
#include "skills/base/tr.h"

namespace skills {

Proposal proposeDeleteSkill(const FileTree& tree, const LibraryReport& report, std::size_t skill)
{
    const SkillLocation& location = report.skills()[skill]->location;
    const std::string folder(parentOf(location.absoluteFile));
    Proposal proposal;
    const Boundary boundary = boundaryOf(tree, location);
    proposal.changes.addBoundary(boundary);
    if (!location.ownsFolder) {
        proposal.changes.trash(location.path);
    } else if (const FileEntry entry = tree.entry(folder); entry.isLink) {
        // Removes only the link: the folder that it points to belongs elsewhere.
        proposal.changes.nameTarget(folder);
        proposal.changes.unlink(folder, entry.linkTarget);
    } else {
        for (const SkillFolder::Link& link : SkillFolder(tree, location, boundary).links) {
            if (link.isInstalled)
                proposal.changes.nameTarget(link.path);
            proposal.changes.unlink(link.path, link.target);
        }
        proposal.changes.trash(folder);
    }

    QStringList users;
    QStringList inner;
    for (const std::size_t user : skillsUsing(tree, report, skill))
        users << toQString(report.skills()[user]->name);
    for (const Skill* other : report.skills()) {
        if (location.ownsFolder && &other->location != &location &&
            isWithin(other->location.absoluteFile, folder))
            inner << toQString(other->name);
    }
    proposal.remark = users.isEmpty()
                          ? Tr::tr("No other skill here uses it.")
                          : Tr::tr("This breaks the skills that use it: %1.").arg(joinedWithAnd(users));
    if (!inner.isEmpty())
        proposal.remark +=
            '\n' + Tr::tr("The skills inside its folder go with it: %1.").arg(joinedWithAnd(inner));
    return proposal;
}

} // namespace skills
