#pragma once

#include "skills/document/text.h"

namespace skills {

/// Whether a glob matches a whole path. `*`, `?` and `[…]` stay within a name; a `**` name spans folders.
/// One past the limit on its length matches nothing.
bool globMatches(std::string_view glob, std::string_view path);

/// Patterns with the meaning that they have in a .gitignore. Letter case is ignored, as in the agents.
class IgnoreRules {
public:
    /// Adds the lines of a file that lies in `folder`, relative to the root ("" for the root itself).
    void addLines(std::string_view text, std::string_view folder = {});

    bool empty() const { return patterns_.empty(); }
    /// Whether a file, or a folder above it, is ignored.
    bool matches(std::string_view file) const;

private:
    struct Pattern {
        std::vector<std::u32string> parts; // between the slashes, with letter case folded
        bool isNegated;
        bool onlyFolders;
    };

    std::vector<Pattern> patterns_;
};

} // namespace skills
