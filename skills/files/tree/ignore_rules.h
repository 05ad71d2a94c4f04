#pragma once

#include "skills/base/text.h"

#include <optional>
#include <span>

namespace skills {

/// Whether a glob matches a whole path. `*`, `?` and `[…]` stay within a name; a `**` name spans folders. A
/// glob longer than `limits::globBytes` matches nothing.
bool globMatches(std::string_view glob, std::string_view path);

/// Patterns with the meaning that they have in a .gitignore.
class IgnoreRules {
public:
    /// Letter case is ignored, as in the agents.
    IgnoreRules() = default;
    explicit IgnoreRules(Qt::CaseSensitivity letterCase) : letterCase_(letterCase) {}

    /// Adds the lines of a file that lies in `folder`, relative to the root ("" for the root itself).
    void addLines(std::string_view text, std::string_view folder = {});
    /// Drops the patterns that would ignore this file itself.
    void forgetPatternsFor(std::string_view file);

    bool empty() const { return patterns_.empty(); }
    /// Whether a file, or a folder above it, is ignored.
    bool matches(std::string_view file) const;
    /// Whether the last pattern that matches this exact path ignores it; nothing if none matches. Parent
    /// folders are not considered.
    std::optional<bool> verdictOn(std::string_view path, bool isFolder) const;

private:
    using Names = std::vector<std::u32string>;

    struct Pattern {
        Names parts; // between the slashes
        bool isNegated;
        bool onlyFolders;

        bool fits(std::span<const std::u32string> names, bool isFolder) const;
    };

    std::optional<bool> verdictOn(std::span<const std::u32string> names, bool isFolder) const;

    Qt::CaseSensitivity letterCase_ = Qt::CaseInsensitive;
    std::vector<Pattern> patterns_;
};

} // namespace skills
