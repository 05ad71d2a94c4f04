#pragma once

#include "skills/files/changes/change_set.h"

#include <map>

namespace skills {

/// A view of a tree with a change set's writes, links and removals applied in memory. Moves are ignored.
class ChangedTree : public FileTree {
public:
    /// Both arguments must outlive this object.
    ChangedTree(const FileTree& base, const ChangeSet& changes);

    FolderListing list(const std::string& folder) const override;
    FileEntry entry(const std::string& path) const override;
    std::string realPath(const std::string& path) const override;
    FileContents read(const std::string& path) const override;

private:
    /// What the changes leave at a path: a written file, a link, a parent folder of those, or nothing. It
    /// hides whatever the base tree has at and below that path.
    struct Node {
        const Change* step = nullptr;
        bool isFolder = false;
    };

    /// The entry at a path whose folders are resolved. It does not follow a final link.
    FileEntry ownEntry(const std::string& real) const;
    bool isHidden(std::string_view real) const;
    std::string resolve(const std::string& absolute, int& linksLeft) const;
    std::string placeOf(const std::string& path) const;

    const FileTree& base_;
    std::map<std::string, Node, std::less<>> nodes_;
};

} // namespace skills
