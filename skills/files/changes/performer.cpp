#include "skills/files/changes/performer.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/files/changes/stored_files.h"
#include "skills/files/tree/disk_tree.h"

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

} // namespace

void verifyStep(const Change& change)
{
    const FileEntry there = DiskTree().entry(change.path);
    const bool creates = change.kind == Kind::Link || (change.kind == Kind::Write && !change.before);
    // On a case-insensitive file system, a rename that changes only case finds the file itself at the target.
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

void Performer::perform(const Change& change)
{
    verifyStep(change);
    try {
        act(change);
    } catch (const fs::filesystem_error& error) {
        throw Failure(
            Tr::tr("Cannot change %1: %2.")
                .arg(toQString(change.path), QString::fromStdString(error.code().message()).toLower()));
    }
}

ChangeSet Performer::undoing() const
{
    ChangeSet steps;
    for (auto step = undo_.rbegin(); step != undo_.rend(); ++step) {
        steps.add(*step);
        steps.nameTarget(step->path);
        if (step->kind == Kind::Move)
            steps.nameTarget(step->other);
    }
    return steps;
}

void Performer::act(const Change& change)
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

void Performer::write(const Change& change)
{
    const FileEntry old = DiskTree().entry(change.path);
    makeFolder(parentOf(change.path));
    // Checks again at the last moment, since another program may save the file while we write.
    if (change.after)
        writeAtomically(change.path, *change.after,
                        {change.isExecutable, change.isPrivate, [&] { verifyStep(change); }});
    else
        fs::remove(change.path);
    undo_.push_back(
        {Kind::Write, change.path, {}, change.after, change.before, old.isExecutable, old.isPrivate});
}

// Gives the execute permission to everyone who has the read permission.
void Performer::setMode(const std::string& path, bool isExecutable)
{
    const bool was = DiskTree().entry(path).isExecutable;
    const auto readers = static_cast<unsigned>(fs::status(path).permissions()) & 0444U;
    fs::permissions(path, static_cast<fs::perms>(isExecutable ? readers >> 2 : 0111U),
                    isExecutable ? fs::perm_options::add : fs::perm_options::remove);
    undo_.push_back({.kind = Kind::SetMode, .path = path, .isExecutable = was});
}

void Performer::makeFolder(std::string_view folder)
{
    if (fs::exists(folder))
        return;
    makeFolder(parentOf(folder));
    fs::create_directory(folder);
    undo_.push_back({Kind::RemoveEmptyFolder, std::string(folder)});
}

void Performer::trash(const std::string& path)
{
    // Qt creates the trash folder, but not its parent.
    std::error_code ignored;
    fs::create_directories(stateFolder().toStdString(), ignored);
    QFile file(toQString(absolutePath(path)));
    if (!file.moveToTrash())
        throw Failure(Tr::tr("Cannot move %1 to the trash: %2.").arg(toQString(path), file.errorString()));
    undo_.push_back({Kind::Move, file.fileName().toStdString(), path});
}

} // namespace skills
