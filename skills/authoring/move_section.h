#pragma once

#include "skills/cost/skill_cost.h"
#include "skills/files/changes/proposal.h"

namespace skills {

struct SectionMove {
    int line = 1;     // of the section's heading, in the main file
    std::string file; // the new one, relative to the skill
    std::string when; // ends the pointer: "when a migration fails"
};

/// Moves a section into a file of its own, leaves its heading with a pointer, and mends links and anchors
/// both ways. The remark gives the saving. Throws Failure.
Proposal proposeMoveSection(const FileTree& tree, const SkillLocation& skill, const SectionMove& move,
                            Tokenizer tokenizer);

} // namespace skills
