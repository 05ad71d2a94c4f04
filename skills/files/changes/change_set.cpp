#include "skills/files/changes/change_set.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/changes/stored_files.h"
#include "skills/files/tree/paths.h"

namespace skills {
namespace {

struct ChangeWords {
    QString title;
    QString done;
};

ChangeWords wordsFor(const Change& change)
{
    const auto about = [&](const QString& title, const QString& done) {
        const auto filled = [&](const QString& pattern) {
            return pattern.contains("%2") ? pattern.arg(toQString(change.path), toQString(change.other))
                                          : pattern.arg(toQString(change.path));
        };
        return ChangeWords{filled(title), filled(done)};
    };
    switch (change.kind) {
    case Change::Kind::Write:
        if (change.before && change.after)
            return about("%1", Tr::tr("Changed %1."));
        if (change.after)
            return about(Tr::tr("Create %1"), Tr::tr("Created %1."));
        break;
    case Change::Kind::Move:
        return about(Tr::tr("Move %1 to %2"), Tr::tr("Moved %1 to %2."));
    case Change::Kind::Link:
        return about(Tr::tr("Link %1 to %2"), Tr::tr("Linked %1 to %2."));
    case Change::Kind::SetMode:
        return change.isExecutable
                   ? about(Tr::tr("Make %1 executable"), Tr::tr("Made %1 executable."))
                   : about(Tr::tr("Make %1 not executable"), Tr::tr("Made %1 not executable."));
    case Change::Kind::MakeFolder:
        return about(Tr::tr("Create %1"), Tr::tr("Created %1."));
    case Change::Kind::Trash:
        return about(Tr::tr("Move %1 to the trash"), Tr::tr("Moved %1 to the trash."));
    case Change::Kind::Unlink:
    case Change::Kind::RemoveEmptyFolder:
        break;
    }
    return about(Tr::tr("Remove %1"), Tr::tr("Removed %1."));
}

} // namespace

QString Change::title() const
{
    return wordsFor(*this).title;
}

QString Change::describe() const
{
    return wordsFor(*this).done;
}

bool Change::isBookkeeping() const
{
    const std::string origins = originsFolder();
    // Creating or removing the parent folders of the origin records is bookkeeping too.
    return isWithin(path, origins) ||
           ((kind == Kind::RemoveEmptyFolder || kind == Kind::MakeFolder) && isWithin(origins, path));
}

void ChangeSet::edit(std::string path, std::optional<std::string> before, std::string after)
{
    if (before != after)
        add({Change::Kind::Write, std::move(path), {}, std::move(before), std::move(after)});
}

void ChangeSet::create(std::string_view folder, NewFile file)
{
    add({Change::Kind::Write,
         joinPath(folder, file.name),
         {},
         std::nullopt,
         std::move(file.bytes),
         file.isExecutable,
         file.isPrivate});
}

void ChangeSet::move(std::string from, std::string to)
{
    if (from != to)
        add({Change::Kind::Move, std::move(from), std::move(to)});
}

void ChangeSet::link(std::string path, std::string target)
{
    add({Change::Kind::Link, std::move(path), std::move(target)});
}

void ChangeSet::unlink(std::string path, std::string target)
{
    add({Change::Kind::Unlink, std::move(path), std::move(target)});
}

void ChangeSet::setExecutable(std::string path, bool isExecutable)
{
    add({.kind = Change::Kind::SetMode, .path = std::move(path), .isExecutable = isExecutable});
}

void ChangeSet::trash(std::string path)
{
    add({Change::Kind::Trash, std::move(path)});
}

void ChangeSet::append(const ChangeSet& other)
{
    changes_.insert(changes_.end(), other.changes_.begin(), other.changes_.end());
    boundaries_.insert(other.boundaries_.begin(), other.boundaries_.end());
    targets_.insert(other.targets_.begin(), other.targets_.end());
}

ChangeSet ChangeSet::withoutSteps() const
{
    ChangeSet empty;
    empty.boundaries_ = boundaries_;
    empty.targets_ = targets_;
    return empty;
}

std::string ChangeSet::destinationOf(std::string path) const
{
    for (const Change& change : changes_) {
        if (change.kind == Change::Kind::Move && isWithin(path, change.path))
            path = joinPath(change.other, pathBelow(path, change.path));
    }
    return path;
}

} // namespace skills
