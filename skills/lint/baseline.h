#pragma once

#include "skills/files/tree/file_tree.h"
#include "skills/lint/finding.h"

#include <map>
#include <set>

namespace skills {

inline constexpr std::string_view baselineFileName = ".skill-studio-baseline.json";

/// Findings that are known already. One is known by its rule, its file and the text that it is about, not its
/// line.
class Baseline {
public:
    /// Paths are kept relative to `folder`, which is absolute.
    explicit Baseline(std::string folder) : folder_(std::move(folder)) {}
    /// Throws Failure.
    static Baseline read(const FileTree& tree, const std::string& path);

    void add(const Finding& finding);
    /// Forgets what is known of the files at and under a path.
    void forget(const std::string& path);
    /// Those that are not known, or have grown. Each known one excuses one finding.
    std::vector<Finding> newAmong(std::vector<Finding> findings) const;
    /// Whether some of them could grow unseen, since the file that was read gives no amount for them.
    bool lacksAmountsFor(const std::vector<Finding>& findings) const;

    std::string text() const;

private:
    using Key = std::array<std::string, 3>; // path, rule and subject

    Key keyOf(const Finding& finding) const;

    std::string folder_;
    std::map<Key, std::multiset<std::int64_t>> amounts_; // one for each finding; 0 where there is none
};

/// The baseline for a path: the nearest upward. One that a skill brings along does not count below a team's
/// policy or baseline in the same repository. Empty if there is none.
std::string findBaseline(const FileTree& tree, const std::string& path);

} // namespace skills
