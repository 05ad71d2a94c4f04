#include "skills/shipping/update.h"

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/review/review.h"
#include "skills/shipping/pack.h"

#include <set>

namespace skills {
namespace {

using FilesByName = std::map<std::string, NewFile>;

FilesByName byName(const std::vector<NewFile>& files)
{
    FilesByName named;
    for (const NewFile& file : files)
        named[file.name] = file;
    return named;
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

QStringList reviewUpdate(const FileTree& tree, const Origin& origin, const FilesByName& updated)
{
    std::vector<NewFile> files;
    for (const auto& [name, file] : updated)
        files.push_back(file);
    const FetchedSource staged(nameOf(origin.folder), files);
    const Costing costing{allAgents().front(), allAgents().front()->facts().tokenizer};
    const LibraryReport report = scanLibrary(
        tree,
        {.roots = {staged.folder()}, .lint = LintOptions{}, .costings = {costing}, .makesProfiles = true});
    const Comparison comparison =
        compareWith(origin.folder, tree, report, report.cost(report.roster(*costing.agent), {}));

    QStringList lines{Tr::tr("In %1: index %2, full load %3, on demand %4.")
                          .arg(describeTokens(costing), signedFigure(comparison.indexNeededDelta),
                               signedFigure(comparison.delta.full), signedFigure(comparison.delta.onDemand))};
    std::vector<Capability> gained;
    for (const SkillChange& change : comparison.changes)
        std::ranges::copy(change.gained, std::back_inserter(gained));
    lines << (gained.empty() ? Tr::tr("It gains no capability.") : Tr::tr("It gains:"))
          << listCapabilities(gained);
    for (const Finding& finding : comparison.newFindings) {
        if (finding.severity != Severity::Note)
            lines << Tr::tr("New in %1: %2")
                         .arg(toQString(pathBelow(finding.path, staged.folder())), finding.message);
    }
    return lines;
}

void replaceFile(ChangeSet& changes, const std::string& path, const NewFile* mine, const NewFile* theirs,
                 bool isEdited)
{
    if (mine != nullptr && theirs != nullptr && !isEdited) {
        changes.edit(path, mine->bytes, theirs->bytes);
        if (mine->isExecutable != theirs->isExecutable)
            changes.setExecutable(path, theirs->isExecutable);
        return;
    }
    if (mine != nullptr)
        changes.trash(path);
    if (theirs != nullptr)
        changes.create(path, theirs->bytes, theirs->isExecutable);
}

} // namespace

Delivery proposeUpdate(const FileTree& tree, Origin origin, const FetchedSource& source, bool replacesEdits)
{
    const SkillLocation upstream = findUpstream(tree, origin, source);
    requireInside(source, upstream);
    const std::vector<NewFile> shipped = gatherShipment(tree, upstream, Evals::Kept).files;
    const FilesByName theirs = byName(shipped);
    FilesByName mine = byName(gatherShipment(tree, locateSkill(tree, origin.folder), Evals::Kept).files);

    std::set<std::string> names;
    for (const auto& [name, print] : origin.prints)
        names.insert(name);
    for (const NewFile& file : shipped)
        names.insert(file.name);
    Delivery delivery;
    QStringList contested;
    for (const std::string& name : names) {
        const auto fileIn = [&](const FilesByName& files) {
            return files.contains(name) ? &files.at(name) : nullptr;
        };
        const auto printOf = [](const NewFile* file) {
            return file != nullptr ? Origin::printOf(*file) : "";
        };
        const std::string own = printOf(fileIn(mine));
        const std::string next = printOf(fileIn(theirs));
        if (next == origin.prints[name] || next == own)
            continue;
        const bool isEdited = own != origin.prints[name];
        if (isEdited)
            contested << excerpt(name, 120);
        replaceFile(delivery.proposal.changes, joinPath(origin.folder, name), fileIn(mine), fileIn(theirs),
                    isEdited);
        theirs.contains(name) ? void(mine[name] = theirs.at(name)) : void(mine.erase(name));
    }
    const QString name = excerpt(origin.name);
    if (!contested.isEmpty() && !replacesEdits)
        throw Failure(
            Tr::tr("In %1, both you and the source have changed %2. Your edits are replaced only if you ask "
                   "for that.")
                .arg(name, joinedWithAnd(contested)));

    const bool isCurrent = delivery.proposal.changes.isEmpty();
    QStringList lines{(isCurrent ? Tr::tr("%1 is up to date with %2.") : Tr::tr("%1 has changed in %2."))
                          .arg(name, toQString(origin.source))};
    if (!isCurrent)
        lines += reviewUpdate(tree, origin, mine);
    delivery.proposal.remark = lines.join('\n') + '\n';
    origin.notePrints(shipped);
    delivery.origins = {std::move(origin)};
    return delivery;
}

} // namespace skills
