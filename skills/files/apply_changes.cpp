#include "skills/files/apply_changes.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/document/unicode.h"
#include "skills/files/atomic_write.h"
#include "skills/files/disk_tree.h"
#include "skills/files/journal.h"
#include "skills/files/paths.h"

#include <QFile>

#include <filesystem>

namespace skills {
namespace {

namespace fs = std::filesystem;
using Kind = Change::Kind;

bool holdsContents(const std::string& path, const std::optional<std::string>& contents)
{
    const FileContents now = DiskTree(limits::archiveBytes).read(path);
    return contents ? now.ok() && now.bytes == *contents : !DiskTree().entry(path).exists();
}

void verify(const Change& change)
{
    const FileEntry there = DiskTree().entry(change.path);
    const bool creates = change.kind == Kind::Link || (change.kind == Kind::Write && !change.before);
    // Where letter case does not count, a file is in the way of its own new spelling.
    std::error_code ignored;
    const bool isBlocked = change.kind == Kind::Move && DiskTree().entry(change.other).exists() &&
                           !(equalIgnoringAsciiCase(change.path, change.other) &&
                             fs::equivalent(change.path, change.other, ignored));
    if (isBlocked || (creates && there.exists()))
        throw Failure(Tr::tr("%1 exists already, so nothing was changed.")
                          .arg(toQString(isBlocked ? change.other : change.path)));
    const bool isAsRead = change.kind == Kind::Write ? holdsContents(change.path, change.before)
                          : change.kind == Kind::Unlink
                              ? there.linkTarget == change.other
                              : there.exists() || creates || change.kind == Kind::MakeFolder ||
                                    change.kind == Kind::RemoveEmptyFolder;
    if (!isAsRead)
        throw Failure(Tr::tr("%1 has changed on disk since it was read, so nothing was changed.")
                          .arg(toQString(change.path)));
}

/// Whether a step, which a kill may have come before or after, has been made.
bool isDone(const Change& change)
{
    const FileEntry there = DiskTree().entry(change.path);
    if (change.kind == Kind::Write)
        return holdsContents(change.path, change.after);
    if (change.kind == Kind::Link)
        return there.linkTarget == change.other;
    return !there.exists() && change.kind != Kind::MakeFolder;
}

/// Makes steps, and notes how to take each back.
class Performer {
public:
    void perform(const Change& change)
    {
        verify(change);
        try {
            act(change);
        } catch (const fs::filesystem_error& error) {
            throw Failure(
                Tr::tr("Cannot change %1: %2.")
                    .arg(toQString(change.path), QString::fromStdString(error.code().message()).toLower()));
        }
    }

    ChangeSet undoing() const
    {
        ChangeSet steps;
        std::for_each(undo_.rbegin(), undo_.rend(), [&](const Change& step) { steps.add(step); });
        return steps;
    }

private:
    void act(const Change& change)
    {
        std::error_code notEmpty;
        switch (change.kind) {
        case Kind::Write:
            return write(change);
        case Kind::Move:
            makeFolder(parentOf(change.other));
            fs::rename(change.path, change.other);
            return undo_.push_back({Kind::Move, change.other, change.path});
        case Kind::Link:
            makeFolder(parentOf(change.path));
            fs::create_directory_symlink(change.other, change.path);
            return undo_.push_back({Kind::Unlink, change.path, change.other});
        case Kind::Unlink:
            fs::remove(change.path);
            return undo_.push_back({Kind::Link, change.path, change.other});
        case Kind::SetMode:
            return setMode(change.path, change.isExecutable);
        case Kind::MakeFolder:
            return makeFolder(change.path);
        case Kind::RemoveEmptyFolder:
            if (!fs::is_symlink(change.path) && fs::is_directory(change.path) &&
                fs::remove(change.path, notEmpty))
                undo_.push_back({Kind::MakeFolder, change.path});
            return;
        case Kind::Trash:
            return trash(change.path);
        }
    }

    void write(const Change& change)
    {
        const bool wasExecutable = DiskTree().entry(change.path).isExecutable;
        makeFolder(parentOf(change.path));
        change.after ? writeAtomically(change.path, *change.after) : void(fs::remove(change.path));
        undo_.push_back({Kind::Write, change.path, {}, change.after, change.before, wasExecutable});
        if (!change.before && change.isExecutable)
            setMode(change.path, true);
    }

    // Whoever may read a script may run it.
    void setMode(const std::string& path, bool isExecutable)
    {
        const bool was = DiskTree().entry(path).isExecutable;
        const auto readers = static_cast<unsigned>(fs::status(path).permissions()) & 0444U;
        fs::permissions(path, static_cast<fs::perms>(isExecutable ? readers >> 2 : 0111U),
                        isExecutable ? fs::perm_options::add : fs::perm_options::remove);
        undo_.push_back({.kind = Kind::SetMode, .path = path, .isExecutable = was});
    }

    void makeFolder(std::string_view folder)
    {
        if (fs::exists(folder))
            return;
        makeFolder(parentOf(folder));
        fs::create_directory(folder);
        undo_.push_back({Kind::RemoveEmptyFolder, std::string(folder)});
    }

    void trash(const std::string& path)
    {
        // Qt makes the trash, but not the folder that it lies in.
        std::error_code ignored;
        fs::create_directories(stateFolder().toStdString(), ignored);
        QFile file(toQString(absolutePath(path)));
        if (!file.moveToTrash())
            throw Failure(
                Tr::tr("Cannot move %1 to the trash: %2.").arg(toQString(path), file.errorString()));
        undo_.push_back({Kind::Move, file.fileName().toStdString(), path});
    }

    std::vector<Change> undo_;
};

/// Goes on past a step that fails, as one may on a full disk. Returns the paths of those.
QStringList takeBack(const ChangeSet& undoing)
{
    QStringList left;
    for (const Change& step : undoing.changes()) {
        try {
            Performer().perform(step);
        } catch (const Failure&) {
            left << toQString(step.path);
        }
    }
    return left;
}

} // namespace

ChangeSet applyChanges(const ChangeSet& changes)
{
    // Steps after the first move can be judged only in their turn.
    const std::vector<Change>& steps = changes.changes();
    std::for_each(steps.begin(),
                  std::ranges::find_if(steps, [](const Change& step) { return step.kind != Kind::Write; }),
                  verify);
    Performer performer;
    try {
        Journal journal(changes);
        for (const Change& step : steps) {
            performer.perform(step);
            journal.noteStepDone();
        }
    } catch (const Failure& failure) {
        const QStringList left = takeBack(performer.undoing());
        if (left.isEmpty())
            throw;
        throw Failure(Tr::tr("%1 The earlier changes to %2 could not be taken back.")
                          .arg(failure.message(), joinedWithAnd(left)));
    }
    return performer.undoing();
}

QStringList finishInterruptedChanges()
{
    QStringList messages;
    Journal::forEachAbandoned(
        [&](std::span<const Change> remaining, const std::function<void()>& noteStepDone) {
            if (remaining.empty())
                return;
            try {
                for (const Change& step : remaining) {
                    if (&step != remaining.data() || !isDone(step))
                        Performer().perform(step);
                    noteStepDone();
                }
                messages << Tr::tr("A change to %1 had been interrupted, and is now complete.")
                                .arg(toQString(remaining.back().path));
            } catch (const Failure& failure) {
                messages << Tr::tr("A change to several files was interrupted and cannot be completed. %1")
                                .arg(failure.message());
            }
        });
    return messages;
}

} // namespace skills
