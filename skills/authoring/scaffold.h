#pragma once

#include "skills/agents/agent.h"
#include "skills/authoring/templates.h"

namespace skills {

struct NewSkill {
    std::string name;
    std::string description; // empty leaves a placeholder
    SkillTemplate source;
    /// The folder to create the skill in. If agents are given, it is the project or home folder that holds
    /// their skills folders.
    std::string folder;
    std::vector<const Agent*> agents;
    Scope scope = Scope::Project;
};

/// A sentence for each agent.
QString howToCall(const NewSkill& skill);

/// One real folder, and links to it for the agents that look elsewhere. The remark says how to call the
/// skill. Throws Failure.
Proposal proposeNewSkill(const FileTree& tree, const NewSkill& skill);

} // namespace skills
