#pragma once

#include <string>
#include <vector>

namespace skills {

/// The short names, `r0` and so on, that Codex's index gives to skills folders.
class CodexAliases {
public:
    /// Takes the folder of each listed skill, in the order in which they are searched.
    explicit CodexAliases(const std::vector<std::string>& folderOfEachSkill);

    const std::vector<std::string>& folders() const { return folders_; }
    /// With the alias of the nearest folder that holds it.
    std::string shorten(const std::string& path) const;
    /// What the table of aliases takes of the budget.
    std::int64_t cost(bool withDescriptions) const;

private:
    std::vector<std::string> folders_;
};

} // namespace skills
