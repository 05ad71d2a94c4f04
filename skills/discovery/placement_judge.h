#pragma once

#include "skills/discovery/discovery.h"

#include <unordered_map>

namespace skills {

/// Tells where skills stand in one agent's eyes.
class PlacementJudge {
public:
    /// With `installed`, only the folders in which the agent really looks count.
    PlacementJudge(const FileTree& tree, const Agent& agent, const std::vector<FolderAlias>& aliases,
                   const InstalledSkills* installed);

    std::vector<Placement> place(const std::vector<const SkillLocation*>& skills);

private:
    struct OwnFolder {
        SkillsRoot root;
        std::size_t rank;
    };

    void placeFound(const std::vector<const SkillLocation*>& skills,
                    std::vector<std::optional<Placement>>& placements) const;
    Placement placeByRules(const SkillLocation& skill);
    Placement placeInPlugin(const SkillLocation& skill, const std::optional<Placement>& inOwnFolder) const;
    Placement placeAsIfInstalled(const SkillLocation& skill);
    std::vector<std::string> waysTo(const SkillLocation& skill) const;
    std::optional<OwnFolder> ownFolderOf(const std::string& file) const;

    const FileTree& tree_;
    const Agent& agent_;
    const InstalledSkills* installed_;
    std::unordered_multimap<std::string_view, std::string_view> aliases_;
    std::map<std::size_t, std::map<std::string, FolderSearch>> searches_; // by rank and folder
};

} // namespace skills
