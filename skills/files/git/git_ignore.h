#pragma once

#include "skills/files/tree/file_tree.h"
#include "skills/files/tree/ignore_rules.h"

#include <map>
#include <memory>

namespace skills {

class WorkTree;

/// Tells what git ignores: what a pattern matches and the index does not hold. It reads each ignore file
/// once. All paths are absolute, with the links in their folders resolved.
class GitIgnore {
public:
    /// What a matched path counts as when git's index cannot be read.
    enum class InDoubt { Ignored, Kept };

    GitIgnore(const FileTree& tree, InDoubt inDoubt) : tree_(tree), inDoubt_(inDoubt) {}

    bool ignores(const std::string& path, bool isFolder);

    /// For a folder that the user has named. If all of it is ignored, that no longer counts, though a pattern
    /// for some of its files still does. Returns whether that was so.
    bool admit(const std::string& folder);

    /// Lets the .gitignore files at and below a folder count even if it lies in no repository.
    void assumeRepositoryAt(const std::string& folder);

    /// Spares looking for `.git` and `.gitignore` in a folder that the caller has listed anyway.
    void noteListing(const std::string& folder, const FolderListing& listing);

private:
    /// One ignore file, and those that it overrides.
    struct Level {
        std::string folder;
        IgnoreRules rules;
        std::shared_ptr<const Level> outer;
    };

    struct Folder {
        std::shared_ptr<WorkTree> repository;
        std::shared_ptr<const Level> level;
        bool isMatched = false; // itself, or a folder above it
        bool isAdmitted = false;
    };

    Folder& folderAt(std::string_view path, const FolderListing* listing = nullptr);
    void addIgnoreFile(Folder& folder, std::string_view path) const;
    static bool matches(const Folder& parent, std::string_view path, bool isFolder);
    static std::shared_ptr<const Level> withoutPatternsFor(const Level* level, const std::string& file);

    const FileTree& tree_;
    InDoubt inDoubt_;
    std::map<std::string, Folder, std::less<>> folders_;
};

/// The root of the working tree that holds a real path; empty if there is none.
std::string repositoryAround(const FileTree& tree, std::string_view path);

} // namespace skills
