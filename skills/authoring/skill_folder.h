#pragma once

#include "skills/files/file_tree.h"
#include "skills/library/skill_location.h"

namespace skills {

/// A skill's real folder, and the links that lead to it. All paths are absolute.
struct SkillFolder {
    struct Link {
        std::string path;
        std::string target; // as the link holds it
    };

    std::string path;
    std::vector<Link> links;
    std::vector<Link> linksInto; // from outside, to something that it holds

    /// Links are looked for under `roots`, and in the agents' own folders for the project and the user.
    SkillFolder(const FileTree& tree, const SkillLocation& skill, std::vector<std::string> roots);
};

} // namespace skills
