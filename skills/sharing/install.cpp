#include "skills/sharing/install.h"

#include "skills/analysis/library_choice.h"
#include "skills/analysis/library_scan.h"
#include "skills/analysis/skill_uses.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/installed.h"
#include "skills/discovery/origin.h"
#include "skills/document/skill_name.h"
#include "skills/files/changes/changed_tree.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/sharing/shipment_summary.h"

#include <set>

namespace skills {
namespace {

InstallPlan withDefaults(InstallPlan plan)
{
    if (plan.agents.empty())
        plan.agents.emplace_back(allAgents().front()->id());
    return plan;
}

std::vector<std::string> targetFoldersOf(const FileTree& tree, const InstallPlan& plan)
{
    if (!plan.into.empty())
        return {plan.into};
    return foldersToInstallInto(tree, plan.agents, installationFor(plan.project),
                                plan.isPersonal ? Scope::Personal : Scope::Project);
}

/// The folder of an archive or a clone is an accident, so a valid name in the file comes first.
std::string installedName(const Skill& skill)
{
    return !skill.name.empty() && nameFrom(skill.name) == skill.name ? skill.name : skill.location.folderName;
}

class Installer {
public:
    Installer(const InstallPlan& plan, const OverlayTree::Texts& unsaved)
        : plan_(plan), tree_(filesToShip(unsaved)), folders_(targetFoldersOf(tree_, plan)),
          source_(scanLibrary(OverlayTree(DiskTree(), unsaved),
                              {.roots = {plan.source->folder()}, .untrusted = {"/"}}))
    {
    }

    Proposal propose()
    {
        if (plan_.links && plan_.source->isTemporary())
            throw Failure(Tr::tr("Only a folder can be linked to."));
        choose();
        std::set<std::string> names;
        for (const std::size_t number : chosen_) {
            if (const std::string name = installedName(*source_.skills()[number]); !names.insert(name).second)
                throw Failure(Tr::tr("Two of the skills are named %1. Choose one.").arg(excerpt(name)));
            install(number);
        }
        requireIncluded(plan_.included, shipped_);
        lines_ += budgetsAfterwards();
        lines_.removeAll({});
        return {changes_, lines_.join('\n')};
    }

private:
    void choose()
    {
        const auto isMeant = [](const Skill& skill, const std::string& wanted) {
            return skill.isNamed(wanted) || skill.location.path == wanted;
        };
        for (const std::string& wanted : plan_.skills) {
            if (std::ranges::none_of(source_.skills(),
                                     [&](const Skill* skill) { return isMeant(*skill, wanted); }))
                throw Failure(Tr::tr("The source holds no skill named “%1”.").arg(toQString(wanted)));
        }
        for (std::size_t number = 0; number < source_.skills().size(); ++number) {
            const Skill& skill = *source_.skills()[number];
            const bool isWanted = plan_.skills.empty()
                                      ? skill.location.parentPath.empty()
                                      : std::ranges::any_of(plan_.skills, [&](const std::string& wanted) {
                                            return isMeant(skill, wanted);
                                        });
            if (isWanted && skill.location.kind == SkillLocation::Kind::Skill)
                chosen_.push_back(number);
        }
        if (chosen_.empty())
            throw Failure(Tr::tr("The source holds no skill: no folder in it has a SKILL.md."));
        // A source that holds the target also holds what was installed there before.
        const auto isAtTarget = [this](std::size_t number) {
            const Skill& skill = *source_.skills()[number];
            return holds(destinationsOf(skill), skill.location.realPlace());
        };
        if (!std::ranges::all_of(chosen_, isAtTarget))
            std::erase_if(chosen_, isAtTarget);
    }

    std::vector<std::string> destinationsOf(const Skill& skill) const
    {
        std::vector<std::string> paths;
        for (const std::string& folder : folders_)
            paths.push_back(joinPath(tree_.realPath(folder), installedName(skill)));
        return paths;
    }

    void install(std::size_t number)
    {
        const Skill& skill = *source_.skills()[number];
        requireInside(*plan_.source, skill.location);
        const std::vector<std::string> destinations = destinationsOf(skill);
        const std::string own = skill.location.realPlace();
        if (plan_.links && std::ranges::any_of(destinations, [&](const std::string& path) {
                return path != own && isWithin(path, own);
            }))
            throw Failure(Tr::tr("%1 cannot be linked into its own folder.").arg(excerpt(skill.name)));
        Shipment shipment = plan_.links ? filesBehindLink(skill.location)
                                        : gatherShipment(tree_, skill.location,
                                                         {.obeysOwnIgnoreFile = !plan_.source->isTemporary(),
                                                          .included = plan_.included,
                                                          .destinations = destinations});
        std::ranges::transform(shipment.files, std::back_inserter(shipped_), &NewFile::name);
        introduce(number, shipment);

        for (std::size_t place = 0; place < folders_.size(); ++place) {
            const std::string path = joinPath(folders_[place], installedName(skill));
            changes_.nameTarget(path);
            makeRoom(path, skill.location);
            if (plan_.links)
                changes_.link(path, own);
            else if (place > 0)
                changes_.link(path, relativePath(destinations.front(), parentOf(destinations[place])));
            else
                copy(skill, std::move(shipment.files), path, destinations.front());
        }
    }

    /// A link leaves nothing behind, so what git ignores is reviewed too.
    Shipment filesBehindLink(const SkillLocation& skill) const
    {
        ShippingOptions all;
        for (const LeftOut& out : listShippedFiles(tree_, skill, all).leftOut) {
            if (out.reason == LeftOut::Reason::GitIgnored)
                all.included.push_back(out.name);
        }
        Shipment shipment;
        for (const std::string& name : listShippedFiles(tree_, skill, all).files)
            shipment.files.push_back({name});
        return shipment;
    }

    void introduce(std::size_t number, const Shipment& shipment)
    {
        const Skill& skill = *source_.skills()[number];
        const ShipmentSummary summary(tree_, skill.location, shipment.files);
        FindingCounts counts;
        for (const Finding& finding : summary.findings)
            counts.add(finding);
        lines_ << Tr::tr("%1: %2.").arg(excerpt(skill.name), counts.describe()) << summary.listCapabilities()
               << summary.listConcerns();
        for (const std::size_t used : skillsUsedBy(tree_, source_, number)) {
            if (!holds(chosen_, used))
                lines_ << "  " + Tr::tr("It uses %1, which is not installed with it.")
                                     .arg(excerpt(source_.skills()[used]->name));
        }
        if (const QString leftOut = describeLeftOut(shipment.leftOut); !leftOut.isEmpty())
            lines_ << "  " + leftOut;
    }

    void makeRoom(const std::string& path, const SkillLocation& skill)
    {
        const FileEntry there = tree_.entry(path);
        if (!there.exists())
            return;
        if (!plan_.replaces)
            throw Failure(
                Tr::tr("%1 exists already, and is replaced only if you ask for that.").arg(toQString(path)));
        if (there.isLink)
            changes_.unlink(path, there.linkTarget);
        else if (isWithin(tree_.realPath(skill.path), tree_.realPath(path)) ||
                 isWithin(skill.realFile, tree_.realPath(path)))
            throw Failure(Tr::tr("%1 is the source itself.").arg(toQString(path)));
        else
            changes_.trash(path);
        lines_ << Tr::tr("It replaces %1.").arg(toQString(path));
    }

    void copy(const Skill& skill, std::vector<NewFile> files, const std::string& path,
              const std::string& realPath)
    {
        const FetchedSource& source = *plan_.source;
        Origin origin{
            .folder = realPath, .source = source.origin(), .name = skill.name, .included = plan_.included};
        const std::string root = absolutePath(skill.location.root);
        origin.pathInSource = pathBelow(parentOf(skill.location.absoluteFile), root);
        if (!source.isTemporary())
            origin.source = root;
        // A copy that replaces a link to its source must not name itself as that.
        if (!source.isTemporary() && isWithin(joinPath(root, origin.pathInSource), absolutePath(path))) {
            origin.source = skill.location.realPlace();
            origin.pathInSource.clear();
        }
        // Git may bring back the copy that this one replaces.
        if (const auto replaced = Origin::at(realPath)) {
            origin.prints = replaced->prints;
            origin.earlier = replaced->earlier;
        }
        origin.noteDigests(files);
        for (NewFile& file : files)
            changes_.create(path, std::move(file));
        lines_ << origin.addRecord(changes_);
    }

    /// What `skillctl cost` will say once the change is made.
    QStringList budgetsAfterwards() const
    {
        const DiskTree disk;
        const ChangedTree afterwards(disk, changes_);
        const LibraryChoice library{{plan_.into.empty() ? plan_.project : plan_.into}, plan_.into.empty()};
        AnalysisRequest request = library.locate({});
        for (const std::string& id : plan_.agents) {
            if (const Agent* agent = findAgent(id))
                request.costings.push_back(chooseCosting(*library.policy(disk), agent, {}));
        }
        const LibraryReport report = scanLibrary(afterwards, request);
        QStringList lines;
        for (const Costing costing : request.costings)
            lines << Tr::tr("Afterwards, in %1: %2.")
                         .arg(costing.agent->title(),
                              report.cost(report.roster(*costing.agent), {.tokenizer = costing.tokenizer})
                                  .summary());
        return lines;
    }

    const InstallPlan& plan_;
    OverlayTree tree_;
    std::vector<std::string> folders_;
    LibraryReport source_;
    std::vector<std::size_t> chosen_;
    std::vector<std::string> shipped_;
    ChangeSet changes_;
    QStringList lines_;
};

} // namespace

void requireInside(const FetchedSource& source, const SkillLocation& skill)
{
    if (source.isTemporary() && !isWithin(DiskTree().realPath(skill.path), source.folder()))
        throw Failure(Tr::tr("%1 is a link that leads out of its source.")
                          .arg(toQString(pathBelow(skill.path, source.folder()))));
}

Proposal proposeInstall(const InstallPlan& plan, const OverlayTree::Texts& unsaved)
{
    return Installer(withDefaults(plan), unsaved).propose();
}

} // namespace skills
