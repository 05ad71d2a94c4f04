#pragma once

#include "skills/files/tree/file_tree.h"

namespace skills {

class DiskTree : public FileTree {
public:
    explicit DiskTree(std::size_t fileLimit = limits::fileBytes) : fileLimit_(fileLimit) {}

    FolderListing list(const std::string& folder) const override;
    FileEntry entry(const std::string& path) const override;
    std::string realPath(const std::string& path) const override;
    FileContents read(const std::string& path) const override;

private:
    std::size_t fileLimit_;
};

} // namespace skills
