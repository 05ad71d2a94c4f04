#pragma once

#include "skills/files/git/git_repository.h"
#include "skills/files/tree/ignore_rules.h"

namespace skills {

/// Reads a working tree's settings and index from git's files. It does not open the repository with libgit2,
/// which refuses one that another user owns, as is usual in CI.
class WorkTree {
public:
    /// `root` holds a `.git`.
    explicit WorkTree(std::string root);

    const std::string& root() const { return root_; }
    Qt::CaseSensitivity letterCase() const { return letterCase_; }
    /// The user's own ignore file, then `info/exclude`.
    IgnoreRules excludes() const;
    /// Whether git's index holds this path or one below it. Nothing if the index cannot be read.
    std::optional<bool> tracks(std::string_view path);

private:
    void readSettings();

    std::string root_;
    std::string gitFolder_;
    std::string commonFolder_; // the git folder of the main working tree
    std::string excludesFile_;
    Qt::CaseSensitivity letterCase_ = Qt::CaseSensitive;
    GitObject<git_index, git_index_free> index_;
    bool hasOpenedIndex_ = false;
};

} // namespace skills
