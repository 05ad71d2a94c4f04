#include "skills/files/change_set.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/files/atomic_write.h"
#include "skills/files/disk_tree.h"

#include <filesystem>

namespace skills {
namespace {

Change inverseOf(const Change& change)
{
    return {change.source(), change.after, change.before, change.movedFrom.empty() ? "" : change.path};
}

void verify(const Change& change)
{
    const DiskTree disk;
    const FileContents now = disk.read(change.source());
    if (change.before ? !now.ok() || now.bytes != *change.before : !now.isMissing)
        throw Failure(Tr::tr("%1 has changed on disk since it was read, so nothing was written.").arg(toQString(change.source())));
    // Where letter case does not count, a file is in the way of its own new spelling.
    std::error_code ignored;
    const FileEntry target = disk.entry(change.path);
    if (!change.movedFrom.empty() && (target.kind != FileKind::Missing || target.isLink) &&
        !std::filesystem::equivalent(change.movedFrom, change.path, ignored))
        throw Failure(Tr::tr("%1 exists already, so nothing was written.").arg(toQString(change.path)));
}

void perform(const Change& change)
{
    std::error_code error;
    if (change.after)
        std::filesystem::create_directories(parentOf(change.path), error);
    else
        std::filesystem::remove(change.path, error);
    if (!error && !change.movedFrom.empty())
        std::filesystem::rename(change.movedFrom, change.path, error);
    if (error)
        throw Failure(Tr::tr("Cannot write %1: %2.").arg(toQString(change.path), QString::fromStdString(error.message())));
    try {
        if (change.after && change.after != change.before)
            writeAtomically(change.path, *change.after);
    } catch (const Failure&) {
        if (!change.movedFrom.empty())
            std::filesystem::rename(change.path, change.movedFrom, error);
        throw;
    }
    // A skill's folder goes with its SKILL.md, if nothing else is in it.
    if (nameOf(change.movedFrom) == "SKILL.md")
        std::filesystem::remove(parentOf(change.movedFrom), error);
}

} // namespace

QString Change::title() const
{
    return toQString(path);
}

QString Change::describe() const
{
    if (!movedFrom.empty())
        return Tr::tr("Moved %1 to %2.").arg(toQString(movedFrom), toQString(path));
    return (!before ? Tr::tr("Created %1.") : !after ? Tr::tr("Removed %1.") : Tr::tr("Changed %1.")).arg(toQString(path));
}

void ChangeSet::edit(std::string path, std::optional<std::string> before, std::string after)
{
    if (before != after)
        changes_.push_back({std::move(path), std::move(before), std::move(after), ""});
}

void ChangeSet::move(std::string from, std::string to, std::string before, std::string after)
{
    changes_.push_back({std::move(to), std::move(before), std::move(after), std::move(from)});
}

ChangeSet ChangeSet::inverse() const
{
    ChangeSet inverse;
    std::transform(changes_.rbegin(), changes_.rend(), std::back_inserter(inverse.changes_), inverseOf);
    return inverse;
}

void applyChanges(const ChangeSet& changes)
{
    const std::vector<Change>& all = changes.changes();
    std::ranges::for_each(all, verify);
    std::size_t done = 0;
    try {
        for (; done < all.size(); ++done)
            perform(all[done]);
    } catch (const Failure&) {
        while (done > 0)
            perform(inverseOf(all[--done]));
        throw;
    }
}

} // namespace skills
