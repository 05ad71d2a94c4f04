#include "widgets/workspace/workspace.h"

#include "skills/analysis/library_scan.h"
#include "skills/base/failure.h"
#include "skills/base/unicode.h"
#include "skills/discovery/copies.h"
#include "skills/files/changes/apply_changes.h"
#include "skills/files/tree/disk_tree.h"

#include <QDeadlineTimer>
#include <QGuiApplication>

namespace widgets {
namespace {

using namespace skills;

/// Every agent is costed in the one pass, so that choosing another reads nothing again.
AnalysisRequest requestFor(const Viewpoint& viewpoint)
{
    AnalysisRequest request{.lint = LintOptions{}, .makesProfiles = true};
    for (const Agent* agent : allAgents())
        request.costings.push_back(viewpoint.costingFor(*agent));
    return request;
}

Snapshot takeSnapshot(std::shared_ptr<const LibraryReport> report, const std::set<std::string>& edited,
                      OverlayTree::Texts unsaved, const Viewpoint& viewpoint)
{
    const DiskTree disk;
    const OverlayTree tree(disk, unsaved);
    std::set<std::size_t> owners;
    for (const std::string& path : edited) {
        if (const auto owner = findOwner(report->reports(), path))
            owners.insert(*owner);
    }
    std::vector<SharedSkillReport> fresh;
    for (const std::size_t owner : owners)
        fresh.push_back(analyseSkill(tree, report->skills()[owner]->location, report->request()));
    if (!fresh.empty())
        report = std::make_shared<const LibraryReport>(report->withSkills(fresh));

    Snapshot snapshot{report, viewpoint,
                      report->cost(report->roster(*viewpoint.agent), viewpoint.settingsFor(*viewpoint.agent)),
                      report->counts()};
    if (report->request().installation)
        snapshot.driftedFrom = findDriftedCopies(report->skills());
    snapshot.unsaved = std::move(unsaved);
    return snapshot;
}

} // namespace

OverlayTree Snapshot::tree() const
{
    static const DiskTree disk;
    return {disk, unsaved};
}

Workspace::Workspace()
{
    connect(&documents_, &Documents::edited, this, &Workspace::noteEdit);
    connect(&documents_, &Documents::aboutToClose, this, [this](const Document* document) {
        if (document->isModified())
            QTimer::singleShot(0, this, &Workspace::scan);
    });
    connect(&watcher_, &DiskWatcher::changed, this, &Workspace::refresh);
    connect(&watcher_, &DiskWatcher::watched, this, [this](bool isWhole) {
        if (std::exchange(watchesAll_, isWhole) != isWhole)
            emit watchingChanged();
    });
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && !watchesAll_)
            refresh();
    });
}

void Workspace::open(const LibrarySource& source)
{
    source_ = source;
    for (Document* document : documents_.all())
        documents_.close(*document);
    updater_.cancel();
    history_.clear();
    awaitedPlace_.reset();
    found_.clear();
    report_.reset();
    releaseElsewhere(std::exchange(snapshot_, {}));
    editedSinceReport_.clear();
    scan();
    emit opened();
    // As on the command line, a team's policy says whose view to take.
    if (const auto policy = source_.policy(); policy->targets && !policy->targets->agents.empty())
        chooseAgent(*chooseCosting(*policy, nullptr, {}).agent);
    emit sourceChanged();
    emit changed();
}

void Workspace::setFetched(decltype(LibrarySource::fetched) fetched)
{
    const LibrarySource old = source_;
    source_.fetched = std::move(fetched);
    if (source_.isEmpty())
        return open({});
    for (Document* document : documents_.all()) {
        if (old.fetchedAt(document->path()) != source_.fetchedAt(document->path()))
            documents_.close(*document);
    }
    scan();
    emit sourceChanged();
}

void Workspace::showProject(const QString& project, bool isInstalled)
{
    source_.paths = QStringList{project};
    source_.isInstalled = isInstalled;
    scan();
    emit sourceChanged();
}

QString Workspace::whyReadOnly(const std::string& path) const
{
    const auto owner = ownerOf(path);
    const SkillLocation* skill = owner && snapshot_ ? &skills()[*owner]->skill.location : nullptr;
    if (skill == nullptr || !snapshot_->report->isReadOnly(*skill))
        return source_.whyReadOnly(path);
    if (skill->plugin.empty())
        return tr("An administrator manages this skill, so it is read-only.");
    return tr("This is part of the installed plugin %1, and is read-only.").arg(toQString(skill->plugin));
}

void Workspace::announce()
{
    emit sourceChanged();
    emit viewpointChanged();
    emit changed();
}

void Workspace::refresh()
{
    documents_.checkDisk();
    // Starting again at each change would never end in a folder that is busy.
    wantsAnotherScan_ = scanner_.isBusy();
    if (!wantsAnotherScan_)
        scan();
}

void Workspace::setViewpoint(const Viewpoint& viewpoint)
{
    const Viewpoint old = std::exchange(viewpoint_, viewpoint);
    if (old == viewpoint)
        return;
    old.tokenizer == viewpoint.tokenizer ? update() : scan();
    emit viewpointChanged();
}

void Workspace::chooseAgent(const Agent& agent)
{
    Viewpoint next = viewpoint_;
    next.window = &agent == next.agent ? next.window : 0;
    next.agent = &agent;
    setViewpoint(next);
}

std::vector<Document*> Workspace::unsavedAmong(const ChangeSet& changes) const
{
    std::vector<Document*> unsaved = documents_.modified();
    std::erase_if(unsaved, [&](const Document* document) {
        return std::ranges::none_of(
            changes.changes(), [&, real = DiskTree().realPath(document->path())](const Change& change) {
                return isWithin(document->path(), change.path) || isWithin(real, change.path);
            });
    });
    return unsaved;
}

void Workspace::apply(const ChangeSet& changes, const QString& title)
{
    history_.add(title, carryOut(changes));
    emit applied(title);
}

void Workspace::takeStep(ChangeHistory::Direction direction)
{
    if (const ChangeHistory::Step* step = history_.next(direction))
        history_.noteTaken(direction, carryOut(step->changes));
}

ChangeSet Workspace::carryOut(const ChangeSet& changes)
{
    for (const Change& change : changes.changes()) {
        if (const QString reason = whyReadOnly(change.path); !reason.isEmpty())
            throw Failure(reason);
    }
    ChangeSet reversal = applyChanges(changes);
    documents_.follow(changes);
    emit filesChanged(changes);
    for (QString& root : source_.paths)
        root = toQString(changes.destinationOf(root.toStdString()));
    // A scan that is under way has seen the old files.
    scan();
    return reversal;
}

void Workspace::showOnceScanned(Place place)
{
    // What was made outside the open folders joins them.
    const auto holdsIt = [&](const QString& root) { return isWithin(place.path, root.toStdString()); };
    if (!source_.isInstalled && std::ranges::none_of(source_.paths, holdsIt)) {
        source_.paths << toQString(parentOf(place.path));
        scan();
        emit sourceChanged();
    }
    awaitedPlace_ = std::move(place);
}

std::optional<std::size_t> Workspace::ownerOf(const std::string& path) const
{
    return findOwner(skills(), path);
}

Document& Workspace::openFile(const std::string& path)
{
    using enum Document::Kind;
    const auto owner = ownerOf(path);
    const SkillLocation* location = owner ? &skills()[*owner]->skill.location : nullptr;
    Document::Kind kind = isMarkdownPath(path) ? Markdown : Other;
    if (nameOf(path) == skillFileName || (location != nullptr && location->path == path))
        kind = location != nullptr && location->facts().isNamedByPath ? Command : Skill;
    else if (location != nullptr && location->pathOf(cardFileName) == path)
        kind = Card;
    const bool isNew = documents_.find(path) == nullptr;
    Document& document = documents_.open(path, kind);
    if (const QString reason = whyReadOnly(path); !reason.isEmpty())
        document.lock(reason);
    // Main files are watched already.
    if (isNew && kind > Command)
        watchDisk();
    return document;
}

void Workspace::scan()
{
    if (source_.isEmpty())
        return scanner_.cancel();
    editedDuringScan_.clear();
    viewpoint_.teamTokenizer = source_.policy()->tokenizer;
    const auto work = [this, source = source_, request = requestFor(viewpoint_),
                       unsaved = documents_.unsavedTexts(),
                       showsProgress = !snapshot_](const JobRunner::Outdated& outdated) {
        std::vector<SharedSkillReport> found;
        QDeadlineTimer nextShowing(15);
        const auto observe = [&](const SharedSkillReport& report) {
            found.push_back(report);
            if (showsProgress && nextShowing.hasExpired()) {
                nextShowing.setRemainingTime(120);
                sortByPath(found);
                QMetaObject::invokeMethod(this, [this, outdated, found] {
                    if (!*outdated)
                        takeFound(found);
                });
            }
            return !*outdated;
        };
        const DiskTree disk;
        return std::make_shared<const LibraryReport>(
            scanLibrary(OverlayTree(disk, unsaved), source.choice().locate(request), observe));
    };
    scanner_.run(work, [this](std::shared_ptr<const LibraryReport> report) {
        report_ = std::move(report);
        editedSinceReport_ = editedDuringScan_;
        update();
        watchDisk();
        if (std::exchange(wantsAnotherScan_, false))
            scan();
    });
}

void Workspace::takeFound(std::vector<SharedSkillReport> found)
{
    found_ = std::move(found);
    emit changed();
}

void Workspace::noteEdit(const Document* document)
{
    editedSinceReport_.insert(document->path());
    editedDuringScan_.insert(document->path());
    update();
}

void Workspace::update()
{
    // A report for another tokenizer is of no use; the scan that replaces it is under way.
    if (!report_ || report_->request().costings != requestFor(viewpoint_).costings)
        return;
    const auto work = [report = report_, edited = editedSinceReport_, unsaved = documents_.unsavedTexts(),
                       viewpoint = viewpoint_](const JobRunner::Outdated&) {
        return std::make_shared<const Snapshot>(takeSnapshot(report, edited, unsaved, viewpoint));
    };
    updater_.run(work, [this](std::shared_ptr<const Snapshot> snapshot) {
        report_ = snapshot->report;
        releaseElsewhere(std::exchange(snapshot_, std::move(snapshot)));
        // A file may have been opened before it was known whose it is.
        for (Document* document : documents_.all()) {
            if (const QString reason = whyReadOnly(document->path()); !reason.isEmpty())
                document->lock(reason);
        }
        editedSinceReport_.clear();
        found_.clear();
        // Before the news, so that no page picks a file of its own in the meantime.
        if (const auto place = scanner_.isBusy() ? std::nullopt : std::exchange(awaitedPlace_, {});
            place && ownerOf(place->path))
            emit placeWanted(*place);
        emit changed();
    });
}

void Workspace::watchDisk()
{
    if (!report_)
        return;
    QStringList open;
    for (const Document* document : documents_.all())
        open << toQString(document->path());
    watcher_.watch([report = report_, open] { return open + report->pathsToWatch(); });
}

} // namespace widgets
