#pragma once

#include "skills/discovery/skill_boundary.h"

namespace skills {

/// A skill's real folder, and the links that lead to it. All paths have their parent folders resolved.
struct SkillFolder {
    struct Link {
        std::string path;
        std::string target; // as stored in the link
        bool isInstalled;   // in an agent's own folder, where boundaries do not apply
    };

    std::string path;
    std::set<std::string> agentsFolders; // those of the project and the user, less plugins'
    std::vector<Link> links;
    std::vector<Link> linksInto; // links to something inside the folder

    /// Links are looked for within the boundary, and in the agents' own folders for the project and the user.
    SkillFolder(const FileTree& tree, const SkillLocation& skill, const Boundary& boundary);
};

} // namespace skills
