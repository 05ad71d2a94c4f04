#include "skills/files/changes/rehearsal.h"

#include "skills/files/tree/disk_tree.h"

namespace skills {

bool Rehearsal::play(const Journal::Step& step)
{
    switch (step.kind) {
    case Change::Kind::Write:
        return write(step.path, step.before, step.after);
    case Change::Kind::Move:
        return move(step.path, step.other);
    case Change::Kind::Link:
        return link(step.path, step.other);
    case Change::Kind::Unlink:
        return unlink(step.path, step.other);
    case Change::Kind::SetMode:
        return !isVacant(step.path);
    case Change::Kind::Trash: {
        const std::string real = itemAt(step.path, effects_.size()).onDisk;
        put(step.path, {});
        return DiskTree().entry(real).exists() && lastChangeUnder(real) <= step.lastChanged;
    }
    case Change::Kind::MakeFolder:
    case Change::Kind::RemoveEmptyFolder:
        break;
    }
    return true;
}

bool Rehearsal::playBackward(const Change& step)
{
    switch (step.kind) {
    case Change::Kind::Write:
        return write(step.path, step.after, step.before);
    case Change::Kind::Move:
        return move(step.other, step.path);
    case Change::Kind::Link:
        return unlink(step.path, step.other);
    case Change::Kind::Unlink:
        return link(step.path, step.other);
    case Change::Kind::SetMode:
        return DiskTree().entry(itemAt(step.path, effects_.size()).onDisk).isExecutable == step.isExecutable;
    case Change::Kind::Trash:
        return isVacant(step.path);
    case Change::Kind::MakeFolder:
    case Change::Kind::RemoveEmptyFolder:
        break;
    }
    return true;
}

Rehearsal::Item Rehearsal::itemAt(const std::string& path, std::size_t before) const
{
    const std::pair<const std::string, Effect>* latest = nullptr;
    for (std::string_view above = path; parentOf(above) != above; above = parentOf(above)) {
        for (auto [effect, end] = effects_.equal_range(above); effect != end; ++effect) {
            if (effect->second.order < before &&
                (latest == nullptr || effect->second.order > latest->second.order))
                latest = &*effect;
        }
    }
    if (latest == nullptr)
        return {.onDisk = path};
    const auto& [place, effect] = *latest;
    if (!effect.movedFrom.empty())
        return itemAt(joinPath(effect.movedFrom, pathBelow(path, place)), effect.order);
    return place == path ? effect.item : Item();
}

// Folders are made and removed as steps need them, so one that holds no file counts as absent.
bool Rehearsal::isVacant(const std::string& path) const
{
    const Item item = itemAt(path, effects_.size());
    if (item.onDisk.empty())
        return !item.bytes && !item.linkTarget;
    const FileEntry entry = DiskTree().entry(item.onDisk);
    if (entry.kind != FileKind::Folder || entry.isLink)
        return !entry.exists();
    return std::ranges::all_of(DiskTree().list(item.onDisk).entries,
                               [&](const FileEntry& inner) { return isVacant(joinPath(path, inner.name)); });
}

bool Rehearsal::write(const std::string& path, const std::optional<std::string>& expected,
                      const std::optional<std::string>& bytes)
{
    if (expected == bytes)
        return true;
    Item item = itemAt(path, effects_.size());
    if (FileContents contents = DiskTree(limits::archiveBytes).read(item.onDisk); contents.ok())
        item.bytes = std::move(contents.bytes);
    const bool isAsExpected = expected ? item.bytes == expected : isVacant(path);
    put(path, {.bytes = bytes});
    return isAsExpected;
}

bool Rehearsal::move(const std::string& from, const std::string& to)
{
    const bool isAsExpected = !isVacant(from) && isVacant(to);
    put(to, {}, from);
    put(from, {});
    return isAsExpected;
}

bool Rehearsal::link(const std::string& path, const std::string& target)
{
    const bool isAsExpected = isVacant(path);
    put(path, {.linkTarget = target});
    return isAsExpected;
}

bool Rehearsal::unlink(const std::string& path, const std::string& target)
{
    const Item item = itemAt(path, effects_.size());
    put(path, {});
    return item.linkTarget.value_or(DiskTree().entry(item.onDisk).linkTarget) == target;
}

void Rehearsal::put(const std::string& path, Item item, std::string movedFrom)
{
    effects_.emplace(path, Effect{effects_.size(), std::move(item), std::move(movedFrom)});
}

} // namespace skills
