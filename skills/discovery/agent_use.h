#pragma once

#include "skills/discovery/installed.h"
#include "skills/discovery/skill_location.h"

#include <unordered_map>
#include <unordered_set>

namespace skills {

/// Finds out which of the agents that are advisory by default matter to a skill. One is in use where there is
/// a folder that no established agent reads.
class AgentUse {
public:
    /// `installation` and `installed` are given in the view of installed skills.
    AgentUse(const FileTree& tree, const std::optional<Installation>& installation,
             const std::vector<AgentInstallation>& installed);

    /// Fills in `agentsInUse` and `agentsElsewhere`.
    void describe(SkillLocation& skill);

private:
    struct Advisory {
        const Agent* agent = nullptr;
        std::vector<std::string_view> projectFolders; // those that only such agents read
        bool isInUseEverywhere = false;
        std::optional<InstalledSkills> installed;
        std::unordered_set<std::string> installedFiles; // links resolved
    };

    bool isFolder(const std::string& path) const { return tree_.entry(path).kind == FileKind::Folder; }
    std::vector<const Agent*> usedFrom(std::string_view folder, std::string_view top);
    const std::string& repositoryOf(std::string_view folder);
    bool looksAt(const Advisory& advisory, const SkillLocation& skill) const;

    const FileTree& tree_;
    std::vector<Advisory> advisories_;
    std::unordered_map<std::string, std::vector<const Agent*>> usedIn_; // by folder
    std::unordered_map<std::string, std::string> repositories_;         // by folder
};

} // namespace skills
