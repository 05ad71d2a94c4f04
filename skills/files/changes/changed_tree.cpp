#include "skills/files/changes/changed_tree.h"

#include "skills/base/tr.h"

namespace skills {

ChangedTree::ChangedTree(const FileTree& base, const ChangeSet& changes) : base_(base)
{
    for (const Change& step : changes.changes()) {
        const std::string place = placeOf(step.path);
        const bool isWrite = step.kind == Change::Kind::Write;
        if (step.kind == Change::Kind::Trash || step.kind == Change::Kind::Unlink ||
            (isWrite && !step.after)) {
            nodes_[place] = {};
        } else if (isWrite || step.kind == Change::Kind::Link) {
            nodes_[place] = {.step = &step};
            for (std::string_view above = parentOf(place);
                 ownEntry(std::string(above)).kind != FileKind::Folder; above = parentOf(above))
                nodes_[std::string(above)] = {.isFolder = true};
        }
    }
}

bool ChangedTree::isHidden(std::string_view real) const
{
    for (; parentOf(real) != real; real = parentOf(real)) {
        if (nodes_.contains(real))
            return true;
    }
    return false;
}

FileEntry ChangedTree::ownEntry(const std::string& real) const
{
    if (!isHidden(real))
        return base_.entry(real);
    FileEntry entry{std::string(nameOf(real))};
    const auto found = nodes_.find(real);
    const Node node = found != nodes_.end() ? found->second : Node();
    if (node.isFolder) {
        entry.kind = FileKind::Folder;
    } else if (node.step != nullptr && node.step->kind == Change::Kind::Link) {
        entry.isLink = true;
        entry.linkTarget = node.step->other;
    } else if (node.step != nullptr) {
        entry.kind = FileKind::File;
        entry.isExecutable = node.step->isExecutable;
    }
    return entry;
}

std::string ChangedTree::resolve(const std::string& absolute, int& linksLeft) const
{
    std::string real = "/";
    for (const std::string_view name : split(absolute, '/')) {
        const std::string next = normalPath(joinPath(real, name));
        const std::string target = ownEntry(next).linkTarget;
        if (target.empty() || linksLeft-- <= 0)
            real = next;
        else
            real = resolve(target.starts_with('/') ? target : joinPath(real, target), linksLeft);
    }
    return real;
}

std::string ChangedTree::realPath(const std::string& path) const
{
    int linksLeft = 40;
    return resolve(path.starts_with('/') ? path : joinPath(absolutePath("."), path), linksLeft);
}

std::string ChangedTree::placeOf(const std::string& path) const
{
    const std::string absolute = absolutePath(path);
    return joinPath(ChangedTree::realPath(std::string(parentOf(absolute))), nameOf(absolute));
}

FileEntry ChangedTree::entry(const std::string& path) const
{
    FileEntry own = ownEntry(placeOf(path));
    if (own.isLink) {
        const FileEntry target = ownEntry(realPath(path));
        own.kind = target.kind;
        own.isExecutable = target.isExecutable;
    }
    return own;
}

FolderListing ChangedTree::list(const std::string& folder) const
{
    const std::string real = realPath(folder);
    FolderListing listing = isHidden(real) ? FolderListing() : base_.list(real);
    for (auto node = nodes_.upper_bound(real + '/'); node != nodes_.end() && isWithin(node->first, real);
         ++node) {
        const std::string name(nameOf(node->first));
        if (parentOf(node->first) == real &&
            std::ranges::find(listing.entries, name, &FileEntry::name) == listing.entries.end())
            listing.entries.push_back({name});
    }
    for (FileEntry& listed : listing.entries) {
        if (const std::string path = joinPath(real, listed.name); listed.isLink || nodes_.contains(path))
            listed = entry(path);
    }
    std::erase_if(listing.entries, [](const FileEntry& listed) { return !listed.exists(); });
    std::ranges::sort(listing.entries, {}, &FileEntry::name);
    return listing;
}

FileContents ChangedTree::read(const std::string& path) const
{
    const std::string real = realPath(path);
    if (!isHidden(real))
        return base_.read(real);
    if (const auto node = nodes_.find(real);
        node != nodes_.end() && node->second.step != nullptr && !ownEntry(real).isLink)
        return {node->second.step->after.value_or("")};
    return {.error = Tr::tr("it is a link that leads nowhere"), .isMissing = true};
}

} // namespace skills
