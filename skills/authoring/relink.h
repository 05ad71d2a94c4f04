#pragma once

#include "skills/base/text_edit.h"
#include "skills/document/mentions.h"
#include "skills/files/tree/file_tree.h"

namespace skills {

/// Updates the paths in texts when one file or folder moves. All paths given to it are absolute.
class Relinker {
public:
    Relinker(const FileTree& tree, std::string from, std::string to)
        : tree_(tree), from_(std::move(from)), to_(std::move(to))
    {
    }

    /// `file` is the text's path before the move. Paths in it may be relative to that file or to any of
    /// `bases`.
    TextEdits editsFor(const std::string& file, std::string_view text,
                       const std::vector<std::string>& bases) const;

    std::string moved(const std::string& path) const;

    /// What a mention leads to, and from which folder; nothing if no such file exists.
    struct Resolution {
        std::string target;
        std::string base;
        bool isFromFile = false;
    };
    std::optional<Resolution> resolve(const std::string& file, const PathMention& mention,
                                      const std::vector<std::string>& bases) const;

private:
    const FileTree& tree_;
    std::string from_;
    std::string to_;
};

} // namespace skills
