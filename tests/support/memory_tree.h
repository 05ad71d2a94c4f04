#pragma once

#include "skills/files/tree/file_tree.h"

#include <map>

namespace tests {

/// Plain files by absolute path, and the folders that they imply.
class MemoryTree : public skills::FileTree {
public:
    std::map<std::string, std::string> files;

    skills::FolderListing list(const std::string& folder) const override
    {
        std::map<std::string_view, skills::FileKind> kinds;
        for (const auto& [path, bytes] : files) {
            if (!skills::isWithin(path, folder) || path == folder)
                continue;
            const std::vector<std::string_view> names = skills::split(skills::pathBelow(path, folder), '/');
            kinds[names[0]] = names.size() == 1 ? skills::FileKind::File : skills::FileKind::Folder;
        }
        skills::FolderListing listing;
        for (const auto& [name, kind] : kinds)
            listing.entries.push_back({std::string(name), kind});
        return listing;
    }

    skills::FileEntry entry(const std::string& path) const override
    {
        const std::string real = realPath(path);
        const bool isFolder =
            std::ranges::any_of(files, [&](const auto& file) { return skills::isWithin(file.first, real); });
        return {std::string(skills::nameOf(path)), files.contains(real) ? skills::FileKind::File
                                                   : isFolder           ? skills::FileKind::Folder
                                                                        : skills::FileKind::Missing};
    }

    std::string realPath(const std::string& path) const override { return skills::normalPath(path); }

    skills::FileContents read(const std::string& path) const override
    {
        const auto found = files.find(realPath(path));
        return found != files.end() ? skills::FileContents{found->second}
                                    : skills::FileContents{.error = "it is missing", .isMissing = true};
    }
};

} // namespace tests
