#pragma once

#include "skills/cost/skill_cost.h"
#include "skills/formats/markdown/markdown_structure.h"

namespace skills {

struct OutlineSection {
    MarkdownHeading heading;
    int line = 1;
    Tokens tokens = 0; // its subsections included
};

/// Where the tokens of one Markdown text go.
struct Outline {
    std::vector<OutlineSection> sections;
    Tokens tokens = 0;
    /// The first line that the agent does not bring back whole after compacting a conversation.
    std::optional<int> firstLineLost;
};

/// Reads `text` from `begin`, which skips frontmatter.
Outline outlineOf(std::string_view text, std::size_t begin, Costing costing);

} // namespace skills
