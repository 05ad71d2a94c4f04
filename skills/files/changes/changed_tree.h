#pragma once

#include "skills/files/changes/change_set.h"

#include <map>

namespace skills {

/// Another tree as it would be once a change set had written, linked and removed in it. Moves are not
/// followed.
class ChangedTree : public FileTree {
public:
    /// Both must outlast it.
    ChangedTree(const FileTree& base, const ChangeSet& changes);

    FolderListing list(const std::string& folder) const override;
    FileEntry entry(const std::string& path) const override;
    std::string realPath(const std::string& path) const override;
    FileContents read(const std::string& path) const override;

private:
    /// What the changes leave at a path: a written file, a link, a folder for those, or nothing. What lay
    /// at and below that path is gone.
    struct Node {
        const Change* step = nullptr;
        bool isFolder = false;
    };

    /// The entry itself, at a path with no link in its folders.
    FileEntry ownEntry(const std::string& real) const;
    bool isHidden(std::string_view real) const;
    std::string resolve(const std::string& absolute, int& linksLeft) const;
    std::string placeOf(const std::string& path) const;

    const FileTree& base_;
    std::map<std::string, Node, std::less<>> nodes_;
};

} // namespace skills
