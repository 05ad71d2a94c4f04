#include "skills/sharing/update.h"

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/document/field_edit.h"
#include "skills/files/changes/change_diff.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/walk.h"
#include "skills/sharing/install.h"
#include "skills/sharing/shipment_summary.h"

namespace skills {
namespace {

/// One file of a skill: as the user has it, as the source has it, and the print of it as it came.
struct FileVersions {
    std::optional<NewFile> mine;
    std::optional<NewFile> theirs;
    FileDigest base;
    std::string myDigest;
    std::string theirDigest;

    bool takesText() const { return theirDigest != base.digest && theirDigest != myDigest; }
    bool takesMode() const
    {
        return mine && theirs && theirs->isExecutable != base.isExecutable &&
               theirs->isExecutable != mine->isExecutable;
    }
    bool isContested() const { return takesText() && myDigest != base.digest; }
    bool keepsMine() const { return !takesText() && myDigest != theirDigest; }
};

/// Files that the source never had are the user's alone, and are not looked at.
std::map<std::string, FileVersions> versionsOf(const FileTree& tree, const Origin& origin,
                                               const std::vector<NewFile>& shipped)
{
    std::map<std::string, FileVersions> files;
    for (const auto& [name, digests] : origin.earlier)
        files[name] = {};
    for (const auto& [name, print] : origin.prints)
        files[name].base = print;
    for (const NewFile& file : shipped)
        files[file.name].theirs = file;
    bool isReset = false;
    for (auto& [name, versions] : files) {
        if (const std::string path = joinPath(origin.folder, name); tree.entry(path).kind == FileKind::File)
            versions.mine = copyOfFile(tree, path, name);
        const FileDigest mine = FileDigest::of(versions.mine);
        versions.myDigest = mine.digest;
        versions.theirDigest = FileDigest::of(versions.theirs).digest;
        // An earlier version of the source's is no edit of the user's.
        if (const auto earlier = origin.earlier.find(name); earlier != origin.earlier.end() &&
                                                            earlier->second.contains(mine.digest) &&
                                                            mine.digest != versions.base.digest) {
            versions.base = mine;
            isReset = true;
        }
    }
    // Nor, in a copy that has been reset, is a file that is missing.
    for (auto& [name, versions] : files) {
        if (isReset && !versions.mine)
            versions.base = {};
    }
    std::erase_if(files,
                  [](const auto& file) { return !file.second.theirs && file.second.base.digest.empty(); });
    return files;
}

/// Where it lay or, if it has moved, by its name.
SkillLocation findUpstream(const FileTree& tree, const Origin& origin, const FetchedSource& source)
{
    const std::string old = joinPath(joinPath(source.folder(), origin.pathInSource), skillFileName);
    if (tree.entry(old).exists()) {
        SkillLocation skill = locateSkill(tree, old);
        skill.realRoot = tree.realPath(source.folder());
        return skill;
    }
    const LibraryReport report = scanLibrary(DiskTree(), {.roots = {source.folder()}, .untrusted = {"/"}});
    const auto isIt = [&](const Skill* skill) {
        return skill->name == origin.name && skill->location.realPlace() != origin.folder;
    };
    if (std::ranges::count_if(report.skills(), isIt) != 1)
        throw Failure(Tr::tr("%1 no longer holds %2.").arg(toQString(origin.source), excerpt(origin.name)));
    return (*std::ranges::find_if(report.skills(), isIt))->location;
}

/// What some files would be as a skill.
struct StagedSkill {
    ShipmentSummary summary;
    LibraryCost cost;

    StagedSkill(std::string_view name, const std::vector<NewFile>& files, Costing costing)
    {
        const FetchedSource staged(name, files);
        const LibraryReport report =
            scanLibrary(DiskTree(), {.roots = {staged.folder()}, .costings = {costing}, .untrusted = {"/"}});
        cost = report.cost(report.roster(*costing.agent), {.tokenizer = costing.tokenizer});
        if (const auto own = report.numberOf(joinPath(staged.folder(), skillFileName)))
            summary = ShipmentSummary(filesToShip({}), report.skills()[*own]->location, files);
    }
};

QStringList reviewUpdate(std::string_view name, const std::map<std::string, FileVersions>& files)
{
    std::vector<NewFile> mine;
    std::vector<NewFile> updated;
    for (const auto& [file, versions] : files) {
        if (versions.mine)
            mine.push_back(*versions.mine);
        if (const std::optional<NewFile>& kept = versions.takesText() ? versions.theirs : versions.mine)
            updated.push_back(*kept);
    }
    const Costing costing{allAgents().front(), allAgents().front()->facts().tokenizer};
    const StagedSkill before(name, mine, costing);
    const StagedSkill after(name, updated, costing);
    const ShipmentSummary added = after.summary.without(before.summary);

    QStringList lines{Tr::tr("In %1: index %2, full load %3, on demand %4.")
                          .arg(describeTokens(costing),
                               signedFigure(after.cost.indexNeeded - before.cost.indexNeeded),
                               signedFigure(after.cost.full - before.cost.full),
                               signedFigure(after.cost.onDemand - before.cost.onDemand))};
    lines << (added.capabilities.empty() ? Tr::tr("It gains no capability.") : Tr::tr("It gains:"))
          << added.listCapabilities();
    if (const QStringList concerns = added.listConcerns(); !concerns.isEmpty())
        lines << Tr::tr("New findings:") << concerns;
    return lines;
}

QStringList describeContest(const std::string& name, const FileVersions& versions)
{
    constexpr qsizetype mostLines = 100;
    const std::string mine = versions.mine.value_or(NewFile()).bytes;
    const std::string theirs = versions.theirs.value_or(NewFile()).bytes;
    return QStringList{Tr::tr("%1, from yours to the source's:").arg(excerpt(name, 120))} +
           toQString(hunksOf({.before = mine, .after = theirs}))
               .split('\n', Qt::SkipEmptyParts)
               .mid(0, mostLines);
}

// Removals come first, since a file may take the place of a folder.
ChangeSet changesFor(const std::string& folder, const std::map<std::string, FileVersions>& files)
{
    ChangeSet changes;
    changes.nameTarget(folder);
    for (const auto& [name, versions] : files) {
        if (!versions.takesText() || !versions.mine || (versions.theirs && !versions.isContested()))
            continue;
        changes.trash(joinPath(folder, name));
        for (std::string_view above = parentOf(name); !versions.theirs && above != ".";
             above = parentOf(above))
            changes.add({Change::Kind::RemoveEmptyFolder, joinPath(folder, above)});
    }
    for (const auto& [name, versions] : files) {
        const std::string path = joinPath(folder, name);
        const std::optional<NewFile>& mine = versions.mine;
        const std::optional<NewFile>& theirs = versions.theirs;
        if (theirs && versions.takesText() && (!mine || versions.isContested()))
            changes.create(folder, *theirs);
        else if (theirs && mine && versions.takesText())
            changes.edit(path, mine->bytes, theirs->bytes);
        if (theirs && versions.takesMode())
            changes.setExecutable(path, theirs->isExecutable);
    }
    return changes;
}

Proposal proposeUpdate(const FileTree& tree, Origin origin, const FetchedSource& source, bool replacesEdits)
{
    const SkillLocation upstream = findUpstream(tree, origin, source);
    requireInside(source, upstream);
    if (upstream.realPlace() == origin.folder)
        throw Failure(Tr::tr("%1 is the source itself.").arg(toQString(origin.folder)));
    Shipment shipment = gatherShipment(tree, upstream,
                                       {.obeysOwnIgnoreFile = !source.isTemporary(),
                                        .included = origin.included,
                                        .destinations = {origin.folder}});
    for (NewFile& file : shipment.files) {
        if (file.name == skillFileName && !origin.renamedTo.empty())
            file.bytes = setField(SkillDocument(file.bytes), {"name"}, origin.renamedTo);
    }
    const std::map<std::string, FileVersions> files = versionsOf(tree, origin, shipment.files);

    QStringList contested;
    QStringList differences;
    QStringList kept;
    for (const auto& [name, versions] : files) {
        if (versions.isContested()) {
            contested << excerpt(name, 120);
            differences += describeContest(name, versions);
        } else if (versions.keepsMine()) {
            kept << excerpt(name, 120);
        }
    }
    const QString name = excerpt(origin.name);
    if (!contested.isEmpty() && !replacesEdits)
        throw Failure(
            Tr::tr("In %1, both you and the source have changed %2. Your edits are replaced only if you ask "
                   "for that.")
                .arg(name, joinedWithAnd(contested)) +
            '\n' + differences.join('\n'));

    ChangeSet changes = changesFor(origin.folder, files);
    QStringList lines;
    if (!changes.isEmpty())
        lines << Tr::tr("%1 has changed in %2.").arg(name, toQString(origin.source))
              << reviewUpdate(nameOf(origin.folder), files) << differences
              << describeLeftOut(shipment.leftOut);
    else if (kept.isEmpty())
        lines << Tr::tr("%1 is up to date with %2.").arg(name, toQString(origin.source));
    if (!kept.isEmpty())
        lines << Tr::tr("Your copy of %1 differs from the source in %2. That is kept; install it again with "
                        "--force to have the source's.")
                     .arg(name, joinedWithAnd(shortList(kept, 10)));
    origin.noteDigests(shipment.files);
    lines << origin.addRecord(changes);
    lines.removeAll({});
    return {changes, lines.join('\n') + '\n'};
}

} // namespace

UpdateCheck::UpdateCheck(const std::vector<SkillLocation>& skills, const Timeout& timeout)
{
    for (const SkillLocation& skill : skills) {
        std::optional<Origin> origin = Origin::of(skill);
        if (!origin)
            continue;
        const std::string& source = origins_.emplace_back(std::move(*origin)).source;
        try {
            if (!unreachable_.contains(source))
                sources_.try_emplace(source, source, timeout);
        } catch (const Failure& failure) {
            unreachable_[source] = failure.message();
        }
    }
}

UpdateCheck::Outcome UpdateCheck::propose(bool replacesEdits, const OverlayTree::Texts& unsaved) const
{
    Outcome outcome;
    if (origins_.empty())
        outcome.proposal.remark =
            Tr::tr("No skill here was installed from a folder, an archive or a git URL.");
    for (const auto& [source, reason] : unreachable_)
        outcome.failures << reason;
    for (const Origin& origin : origins_) {
        if (unreachable_.contains(origin.source))
            continue;
        try {
            const Proposal one =
                proposeUpdate(filesToShip(unsaved), origin, sources_.at(origin.source), replacesEdits);
            outcome.proposal.changes.append(one.changes);
            outcome.proposal.remark += one.remark;
        } catch (const Failure& failure) {
            outcome.failures << failure.message();
        }
    }
    return outcome;
}

} // namespace skills
