#pragma once

#include "skills/discovery/skill_boundary.h"

namespace skills {

/// A skill's real folder, and the links that lead to it. No path here has a link in its folders.
struct SkillFolder {
    struct Link {
        std::string path;
        std::string target; // as the link holds it
        bool isInstalled;   // it lies in an agent's own folder, for which no boundary holds
    };

    std::string path;
    std::set<std::string> agentsFolders; // those of the project and the user, less plugins'
    std::vector<Link> links;
    std::vector<Link> linksInto; // to something that it holds

    /// Links are looked for within the boundary, and in the agents' own folders for the project and the user.
    SkillFolder(const FileTree& tree, const SkillLocation& skill, const Boundary& boundary);
};

} // namespace skills
