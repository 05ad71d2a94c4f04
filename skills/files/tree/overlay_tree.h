#pragma once

#include "skills/files/tree/file_tree.h"

#include <map>
#include <memory>

namespace skills {

/// Another tree with some files' texts replaced: unsaved edits, or a what-if.
class OverlayTree : public FileTree {
public:
    using Texts = std::map<std::string, std::shared_ptr<const std::string>>;

    OverlayTree(const FileTree& base, Texts texts) : base_(base), texts_(std::move(texts)) {}

    const Texts& texts() const { return texts_; }

    FolderListing list(const std::string& folder) const override { return base_.list(folder); }
    FileEntry entry(const std::string& path) const override { return base_.entry(path); }
    std::string realPath(const std::string& path) const override { return base_.realPath(path); }
    FileContents read(const std::string& path) const override
    {
        const auto found = texts_.find(path);
        return found != texts_.end() ? FileContents{*found->second} : base_.read(path);
    }

private:
    const FileTree& base_;
    Texts texts_;
};

} // namespace skills
