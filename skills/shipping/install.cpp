#include "skills/shipping/install.h"

#include "skills/analysis/skill_uses.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/library/skill_name.h"
#include "skills/shipping/pack.h"

#include <set>

namespace skills {

namespace {

void makeRoom(Proposal& proposal, const FileTree& tree, const std::string& path, const SkillLocation& skill,
              bool replaces)
{
    const FileEntry there = tree.entry(path);
    if (!there.exists())
        return;
    if (!replaces)
        throw Failure(
            Tr::tr("%1 exists already, and is replaced only if you ask for that.").arg(toQString(path)));
    if (!there.isLink && isWithin(skill.realFile, tree.realPath(path)))
        throw Failure(Tr::tr("%1 is the source itself.").arg(toQString(path)));
    there.isLink ? proposal.changes.unlink(path, there.linkTarget) : proposal.changes.trash(path);
    proposal.remark += Tr::tr("It replaces %1.").arg(toQString(path)) + '\n';
}

QString introduce(const FileTree& tree, const LibraryReport& source, std::size_t skill,
                  const InstallPlan& plan)
{
    constexpr qsizetype mostAbilities = 12;
    const SkillReport& report = *source.reports()[skill];
    QStringList abilities;
    for (const Capability& capability : report.profile.capabilities)
        abilities.insert(capability.standsOut ? 0 : abilities.size(), "  " + capability.describe());
    QStringList lines{excerpt(report.skill.name) + ": " + source.countsOf(skill).describe() + '.'};
    lines += abilities.mid(0, mostAbilities);
    if (abilities.size() > mostAbilities)
        lines << "  " + Tr::tr("… and %1 more").arg(abilities.size() - mostAbilities);
    for (const std::size_t used : skillsUsedBy(tree, source, skill)) {
        if (!holds(plan.skills, used))
            lines << "  " + Tr::tr("It uses %1, which is not installed with it.")
                                .arg(excerpt(source.skills()[used]->name));
    }
    return lines.join('\n') + '\n';
}

} // namespace

Proposal proposeInstall(const FileTree& tree, const LibraryReport& source, const InstallPlan& plan)
{
    Proposal proposal;
    std::set<std::string> names;
    for (const std::size_t number : plan.skills) {
        const Skill& skill = *source.skills()[number];
        // The folder of an archive or a clone is an accident, so a valid name in the file comes first.
        const std::string name = !skill.name.empty() && nameFrom(skill.name) == skill.name
                                     ? skill.name
                                     : skill.location.folderName;
        if (!names.insert(name).second)
            throw Failure(Tr::tr("Two of the skills are named %1. Choose one.").arg(excerpt(name)));
        proposal.remark += introduce(tree, source, number, plan);
        std::string real = plan.links ? std::string(parentOf(skill.location.realFile)) : "";
        for (const std::string& folder : plan.folders) {
            const std::string path = joinPath(folder, name);
            makeRoom(proposal, tree, path, skill.location, plan.replaces);
            if (!real.empty()) {
                proposal.changes.link(path, plan.links ? real : relativePath(real, tree.realPath(folder)));
                continue;
            }
            for (NewFile& file : gatherShipment(tree, skill.location, Evals::Kept).files)
                proposal.changes.create(joinPath(path, file.name), std::move(file.bytes), file.isExecutable);
            real = joinPath(tree.realPath(folder), name);
        }
    }
    return proposal;
}

} // namespace skills
