#include "skills/shipping/update.h"

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/change_diff.h"
#include "skills/files/walk.h"
#include "skills/review/review.h"
#include "skills/shipping/pack.h"

namespace skills {
namespace {

/// One file of a skill: as the user has it, as the source has it, and the print of it as it came.
struct FileVersions {
    std::optional<NewFile> mine;
    std::optional<NewFile> theirs;
    FilePrint base;

    bool takesText() const
    {
        const std::string next = FilePrint::of(theirs).digest;
        return next != base.digest && next != FilePrint::of(mine).digest;
    }
    bool takesMode() const
    {
        return mine && theirs && theirs->isExecutable != base.isExecutable &&
               theirs->isExecutable != mine->isExecutable;
    }
    bool isContested() const { return takesText() && FilePrint::of(mine).digest != base.digest; }
};

/// Files that the source never had are the user's alone, and are not looked at.
std::map<std::string, FileVersions> versionsOf(const FileTree& tree, const Origin& origin,
                                               const std::vector<NewFile>& shipped)
{
    std::map<std::string, FileVersions> files;
    for (const auto& [name, print] : origin.prints)
        files[name].base = print;
    for (const NewFile& file : shipped)
        files[file.name].theirs = file;
    for (auto& [name, versions] : files) {
        const std::string path = joinPath(origin.folder, name);
        if (const FileEntry entry = tree.entry(path); entry.kind == FileKind::File)
            versions.mine = {name, readOrFail(tree, path), entry.isExecutable};
    }
    return files;
}

/// Where it lay or, if it has moved, by its name.
SkillLocation findUpstream(const FileTree& tree, const Origin& origin, const FetchedSource& source)
{
    const std::string old = joinPath(joinPath(source.folder(), origin.pathInSource), skillFileName);
    if (tree.entry(old).exists())
        return locateSkill(tree, old);
    const LibraryReport report = scanLibrary(tree, {.roots = {source.folder()}});
    const auto isIt = [&](const Skill* skill) { return skill->name == origin.name; };
    if (std::ranges::count_if(report.skills(), isIt) != 1)
        throw Failure(Tr::tr("%1 no longer holds %2.").arg(toQString(origin.source), excerpt(origin.name)));
    return (*std::ranges::find_if(report.skills(), isIt))->location;
}

QStringList reviewUpdate(const FileTree& tree, std::string_view name,
                         const std::map<std::string, FileVersions>& files)
{
    std::vector<NewFile> before;
    std::vector<NewFile> after;
    for (const auto& [file, versions] : files) {
        if (versions.mine)
            before.push_back(*versions.mine);
        if (const std::optional<NewFile>& kept = versions.takesText() ? versions.theirs : versions.mine)
            after.push_back(*kept);
    }
    const FetchedSource present(name, before);
    const FetchedSource staged(name, after);
    const Costing costing{allAgents().front(), allAgents().front()->facts().tokenizer};
    const LibraryReport report = scanLibrary(
        tree,
        {.roots = {staged.folder()}, .lint = LintOptions{}, .costings = {costing}, .makesProfiles = true});
    const Comparison comparison =
        compareWith(present.folder(), tree, report, report.cost(report.roster(*costing.agent), {}));

    QStringList lines{Tr::tr("In %1: index %2, full load %3, on demand %4.")
                          .arg(describeTokens(costing), signedFigure(comparison.indexNeededDelta),
                               signedFigure(comparison.delta.full), signedFigure(comparison.delta.onDemand))};
    std::vector<Capability> gained;
    for (const SkillChange& change : comparison.changes)
        std::ranges::copy(change.gained, std::back_inserter(gained));
    lines << (gained.empty() ? Tr::tr("It gains no capability.") : Tr::tr("It gains:"))
          << listCapabilities(gained);
    if (const QStringList concerns = listConcerns(comparison.newFindings, staged.folder());
        !concerns.isEmpty())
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
        const auto& [mine, theirs, base] = versions;
        if (theirs && versions.takesText() && (!mine || versions.isContested()))
            changes.create(path, theirs->bytes, theirs->isExecutable);
        else if (theirs && mine && versions.takesText())
            changes.edit(path, mine->bytes, theirs->bytes);
        if (theirs && versions.takesMode())
            changes.setExecutable(path, theirs->isExecutable);
    }
    return changes;
}

} // namespace

Delivery proposeUpdate(const FileTree& tree, Origin origin, const FetchedSource& source, bool replacesEdits)
{
    const SkillLocation upstream = findUpstream(tree, origin, source);
    requireInside(source, upstream);
    const std::vector<NewFile> shipped = gatherShipment(tree, upstream, Evals::Kept).files;
    const std::map<std::string, FileVersions> files = versionsOf(tree, origin, shipped);

    QStringList contested;
    QStringList differences;
    for (const auto& [name, versions] : files) {
        if (versions.isContested()) {
            contested << excerpt(name, 120);
            differences += describeContest(name, versions);
        }
    }
    const QString name = excerpt(origin.name);
    if (!contested.isEmpty() && !replacesEdits)
        throw Failure(
            Tr::tr("In %1, both you and the source have changed %2. Your edits are replaced only if you ask "
                   "for that.")
                .arg(name, joinedWithAnd(contested)) +
            '\n' + differences.join('\n'));

    Delivery delivery{{changesFor(origin.folder, files), {}}, {}};
    const bool isCurrent = delivery.proposal.changes.isEmpty();
    QStringList lines{(isCurrent ? Tr::tr("%1 is up to date with %2.") : Tr::tr("%1 has changed in %2."))
                          .arg(name, toQString(origin.source))};
    if (!isCurrent)
        lines += reviewUpdate(tree, nameOf(origin.folder), files) + differences;
    delivery.proposal.remark = lines.join('\n') + '\n';
    origin.notePrints(shipped);
    delivery.origins = {std::move(origin)};
    return delivery;
}

} // namespace skills
