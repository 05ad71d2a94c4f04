#pragma once

#include "skills/files/tree/file_tree.h"

#include <QJsonValue>

namespace skills {

/// A `skills` list in Pi's settings or in a package's manifest. It holds paths and globs, `!glob` to leave
/// out, and `+path` and `-path` to take or leave one skill whatever else is said.
class PiPatterns {
public:
    PiPatterns(const QJsonValue& list, std::string home);

    bool empty() const { return entries_.empty(); }
    /// The entries that have no sign.
    std::vector<std::string> sources() const;

    // Files are absolute, and relative entries start at `base`.
    /// Whether the entries with a sign let it through.
    bool allows(const std::string& file, const std::string& base) const;
    /// The same, where the file must also fit one of `wanted`, if there are any.
    bool selects(const std::vector<std::string>& wanted, const std::string& file,
                 const std::string& base) const;
    /// What the last entry that fits says; nothing if none does.
    std::optional<bool> lastWordOn(const std::string& file, const std::string& base) const;

private:
    bool fits(std::string_view entry, const std::string& file, const std::string& base) const;
    bool anyFits(char sign, const std::string& file, const std::string& base) const;

    std::vector<std::string> entries_;
    std::string home_;
};

bool isPiGlob(std::string_view entry);
/// The sorted paths that a glob names in a folder, other than hidden ones.
std::vector<std::string> expandPiGlob(const FileTree& tree, const std::string& folder, std::string_view glob);

} // namespace skills
