#pragma once

#include "skills/files/tree/overlay_tree.h"

#include <mutex>

namespace skills {

/// Caches each file on first reading, so that a change is computed from the same contents that it records as
/// `before`.
class ReadOnceTree : public OverlayTree {
public:
    explicit ReadOnceTree(const FileTree& base) : OverlayTree(base, {}) {}

    FileContents read(const std::string& path) const override
    {
        const std::scoped_lock lock(mutex_);
        const auto [file, isNew] = files_.try_emplace(path);
        if (isNew)
            file->second = OverlayTree::read(path);
        return file->second;
    }

    const std::map<std::string, FileContents>& filesRead() const { return files_; }

private:
    mutable std::mutex mutex_;
    mutable std::map<std::string, FileContents> files_;
};

} // namespace skills
