#pragma once

#include "skills/agents/agent.h"
#include "skills/discovery/skill_files.h"

namespace skills {

/// A skill as its author wrote it and as each agent reads it. It holds no bodies.
struct Skill {
    SkillLocation location;
    std::string name;
    std::string description;
    std::vector<std::string> triggers;
    std::vector<std::string> paths;
    Position namePosition;
    Position descriptionPosition;
    bool isDeadLink = false;
    std::size_t fingerprint = 0; // of the main file's text and the bundled files' names
    std::vector<std::pair<const Agent*, Reading>> readings;

    /// By its field or by its folder.
    bool isNamed(std::string_view wanted) const { return name == wanted || location.folderName == wanted; }
    /// `agent` must be among those that the skill was read for.
    const Reading& readingBy(const Agent& agent) const;
};

/// "12 skills and 3 legacy commands".
QString describeSkillCount(std::span<const Skill* const> skills);

Skill readSkill(SkillFiles& files, std::span<const Agent* const> agents);

} // namespace skills
