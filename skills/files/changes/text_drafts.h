#pragma once

#include "skills/files/changes/change_set.h"
#include "skills/files/tree/file_tree.h"

#include <functional>
#include <map>

namespace skills {

/// Gathers edits to texts into one write for each file, however many paths lead to it.
class TextDrafts {
public:
    explicit TextDrafts(const FileTree& tree) : tree_(tree) {}

    /// `rewrite` gets the text so far, which is empty for a file that does not exist. Throws Failure, naming
    /// the file.
    void edit(const std::string& path, const std::function<std::string(const std::string&)>& rewrite);
    ChangeSet changes() const;

private:
    const FileTree& tree_;
    std::map<std::string, Change> drafts_; // by real path
};

} // namespace skills
