#pragma once

#include "skills/discovery/skill_location.h"

#include <unordered_map>

namespace skills {

/// Resolves paths that a skill's files mention. Files are relative to the skill; "" is the main file.
class LinkTargets {
public:
    LinkTargets(const FileTree& tree, const SkillLocation& skill) : tree_(tree), skill_(skill) {}

    /// What `path` in `from` leads to inside the skill. Models try the file's folder and the skill's.
    std::optional<std::string> find(std::string_view from, std::string_view path) const;
    std::optional<std::string> findIgnoringCase(std::string_view from, std::string_view path) const;
    /// The only bundled file whose name is the same, or differs by a typo.
    std::optional<std::string> findSimilar(std::string_view path) const;
    bool hasFolder(std::string_view folder) const;

private:
    std::array<std::string, 2> candidates(std::string_view from, std::string_view path) const;

    const FileTree& tree_;
    const SkillLocation& skill_;
    mutable std::unordered_map<std::string, std::string_view> byLowerCase_; // filled when first needed
};

} // namespace skills
