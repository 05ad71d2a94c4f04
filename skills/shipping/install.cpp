#include "skills/shipping/install.h"

#include "skills/analysis/library_scan.h"
#include "skills/analysis/skill_uses.h"
#include "skills/authoring/scaffold.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/disk_tree.h"
#include "skills/library/installed.h"
#include "skills/library/skill_name.h"
#include "skills/lint/rules.h"
#include "skills/shipping/pack.h"

#include <set>

namespace skills {

namespace {

QStringList asShortList(QStringList lines)
{
    constexpr qsizetype mostListed = 12;
    if (lines.size() > mostListed)
        lines = lines.first(mostListed) << Tr::tr("… and %1 more").arg(lines.size() - mostListed);
    for (QString& line : lines)
        line.prepend("  ");
    return lines;
}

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
    const SkillReport& report = *source.reports()[skill];
    QStringList lines{Tr::tr("%1: %2.").arg(excerpt(report.skill.name), source.countsOf(skill).describe())};
    lines += listCapabilities(report.profile.capabilities);
    lines += listConcerns(report.findings, report.skill.location.folder());
    for (const std::size_t used : skillsUsedBy(tree, source, skill)) {
        if (!holds(plan.skills, used))
            lines << "  " + Tr::tr("It uses %1, which is not installed with it.")
                                .arg(excerpt(source.skills()[used]->name));
    }
    return lines.join('\n') + '\n';
}

/// With the newcomers in the place of any skills of their names.
QString budgetAfterwards(const FileTree& tree, const Agent& agent, const LibraryReport& source,
                         const InstallPlan& plan)
{
    const Costing costing{&agent, agent.facts().tokenizer};
    AnalysisRequest request{plan.into.empty()
                                ? installedRoots(tree, std::array{&agent}, installationFor(plan.project))
                                : std::vector{plan.into}};
    std::erase_if(request.roots, [&](const std::string& root) { return !tree.entry(root).exists(); });
    request.costings = {costing};
    std::vector<SharedSkillReport> skills = scanLibrary(tree, request).reports();
    std::set<std::string_view> names;
    for (const std::size_t number : plan.skills)
        names.insert(source.skills()[number]->name);
    std::erase_if(skills, [&](const SharedSkillReport& old) { return names.contains(old->skill.name); });
    for (const std::size_t number : plan.skills)
        skills.push_back(analyseSkill(tree, source.skills()[number]->location, request));
    const LibraryReport afterwards(tree, request, skills, {});
    return Tr::tr("Afterwards, in %1: %2.")
        .arg(agent.title(),
             afterwards.cost(afterwards.roster(agent), {.tokenizer = costing.tokenizer}).summary());
}

std::vector<std::string> foldersOf(const FileTree& tree, const InstallPlan& plan)
{
    if (!plan.into.empty())
        return {plan.into};
    if (plan.agents.empty())
        throw Failure(Tr::tr("Tick at least one agent."));
    return skillsFoldersFor(tree, plan.agents,
                            plan.isPersonal ? installationFor(plan.project).home : plan.project,
                            plan.isPersonal ? SkillsFolder::Scope::Personal : SkillsFolder::Scope::Project);
}

Origin originFor(const Skill& skill, const InstallPlan& plan)
{
    const std::string own(parentOf(skill.location.absoluteFile));
    if (!plan.source || !plan.source->isTemporary())
        return {.source = own, .name = skill.name};
    return {.source = plan.source->origin(),
            .name = skill.name,
            .pathInSource = std::string(pathBelow(own, plan.source->folder()))};
}

} // namespace

ChangeSet Delivery::withRecords(ChangeSet changes) const
{
    for (const Origin& origin : origins)
        origin.addRecord(changes);
    return changes;
}

void requireInside(const FetchedSource& source, const SkillLocation& skill)
{
    if (source.isTemporary() && !isWithin(DiskTree().realPath(skill.path), source.folder()))
        throw Failure(Tr::tr("%1 is a link that leads out of its source.")
                          .arg(toQString(pathBelow(skill.path, source.folder()))));
}

QStringList listConcerns(const std::vector<Finding>& findings, std::string_view folder)
{
    QStringList lines;
    for (const Finding& finding : findings) {
        if (finding.severity != Severity::Note || isRisk(*finding.rule))
            lines.insert(
                isRisk(*finding.rule) ? 0 : lines.size(),
                Tr::tr("%1: %2").arg(toQString(relativePath(finding.path, folder)), finding.message));
    }
    return asShortList(lines);
}

QStringList listCapabilities(const std::vector<Capability>& capabilities)
{
    QStringList lines;
    for (const Capability& capability : capabilities)
        lines.insert(capability.standsOut ? 0 : lines.size(), capability.describe());
    return asShortList(lines);
}

Delivery proposeInstall(const FileTree& tree, const LibraryReport& source, const InstallPlan& plan)
{
    if (plan.links && plan.source && plan.source->isTemporary())
        throw Failure(Tr::tr("Only a folder can be linked to."));
    const std::vector<std::string> folders = foldersOf(tree, plan);
    Delivery delivery;
    Proposal& proposal = delivery.proposal;
    std::set<std::string> names;
    for (const std::size_t number : plan.skills) {
        const Skill& skill = *source.skills()[number];
        if (plan.source)
            requireInside(*plan.source, skill.location);
        // The folder of an archive or a clone is an accident, so a valid name in the file comes first.
        const std::string name = !skill.name.empty() && nameFrom(skill.name) == skill.name
                                     ? skill.name
                                     : skill.location.folderName;
        if (!names.insert(name).second)
            throw Failure(Tr::tr("Two of the skills are named %1. Choose one.").arg(excerpt(name)));
        proposal.remark += introduce(tree, source, number, plan);
        std::string real = plan.links ? std::string(parentOf(skill.location.realFile)) : "";
        for (const std::string& folder : folders) {
            const std::string path = joinPath(folder, name);
            makeRoom(proposal, tree, path, skill.location, plan.replaces);
            if (!real.empty()) {
                proposal.changes.link(path, plan.links ? real : relativePath(real, tree.realPath(folder)));
                continue;
            }
            Shipment shipment = gatherShipment(tree, skill.location, Evals::Kept);
            shipment.leftOut.removeAll(".git");
            for (const QString& omission : describeOmissions(shipment, {}))
                proposal.remark += "  " + omission + '\n';
            Origin& origin = delivery.origins.emplace_back(originFor(skill, plan));
            origin.folder = real = joinPath(tree.realPath(folder), name);
            origin.notePrints(shipment.files);
            for (NewFile& file : shipment.files)
                proposal.changes.create(joinPath(path, file.name), std::move(file.bytes), file.isExecutable);
        }
    }
    for (const Agent* agent : plan.agents)
        proposal.remark += budgetAfterwards(tree, *agent, source, plan) + '\n';
    return delivery;
}

} // namespace skills
