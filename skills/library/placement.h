#pragma once

#include "skills/agents/agent.h"
#include "skills/files/ignore_rules.h"
#include "skills/library/discovery.h"
#include "skills/library/installed.h"

#include <unordered_map>
#include <unordered_set>

namespace skills {

/// Where a skill stands in an agent's eyes. One that lies in none of the agent's folders is placed as if its
/// folder had been installed.
struct Placement {
    enum class Fault {
        None,
        NotInstalled,
        Misnamed,
        Loose,
        LinkedFile,
        DotFolder,
        InsideSkill,
        TooDeep,
        Ignored
    };

    Fault fault = Fault::None;
    std::string skillsFolder; // absolute
    std::string file;         // below it
    std::string folderName;
    std::optional<std::size_t> rank; // of the agent's own folder that holds it; the lower wins
};

/// Judges places for one agent. It reads each ignore file once.
class PlacementJudge {
public:
    /// With an installation, only the agent's own folders count.
    PlacementJudge(const FileTree& tree, const Agent& agent, const std::vector<FolderAlias>& aliases,
                   const std::optional<Installation>& installation);

    /// Tells the judge of every skill first, so that it knows which lie inside others.
    void noteSkill(const SkillLocation& skill);
    Placement place(const SkillLocation& skill);

private:
    struct OwnFolder {
        std::string path;
        const SkillsFolder* kind;
        std::size_t rank;
    };

    std::vector<std::string> waysTo(const SkillLocation& skill) const;
    std::optional<OwnFolder> ownFolderOf(const std::string& file) const;
    Placement::Fault judge(const SkillLocation& skill, const Placement& placement, const SkillsFolder* kind);
    bool isIgnored(const Placement& placement);

    const FileTree& tree_;
    const AgentFacts& facts_;
    std::unordered_multimap<std::string_view, std::string_view> aliases_;
    std::optional<std::vector<OwnFolder>> installed_;
    std::unordered_set<std::string> skillFolders_;
    std::unordered_map<std::string, IgnoreRules> ignoreRules_;
};

} // namespace skills
