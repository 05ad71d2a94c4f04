#pragma once

#include "skills/cost/skill_cost.h"
#include "skills/files/changes/proposal.h"

namespace skills {

struct SectionMove {
    int line = 1;     // of the section's heading, in the main file
    std::string file; // the new one, relative to the skill
    std::string when; // ends the sentence that links to it: "when a migration fails"
};

/// Moves a section into its own file, leaves its heading with a link to that file, and updates links and
/// anchors in both directions. The remark gives the tokens saved. Throws Failure.
Proposal proposeMoveSection(const FileTree& tree, const SkillLocation& skill, const SectionMove& move,
                            Tokenizer tokenizer);

} // namespace skills
