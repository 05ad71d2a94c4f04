#pragma once

#include "skills/files/file_tree.h"
#include "skills/lint/finding.h"

#include <map>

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
    /// Those that are not known. Each known one excuses one finding.
    std::vector<Finding> newAmong(std::vector<Finding> findings) const;

    std::string text() const;

private:
    using Key = std::array<std::string, 3>; // path, rule and subject

    Key keyOf(const Finding& finding) const;

    std::string folder_;
    std::map<Key, int> counts_;
};

} // namespace skills
