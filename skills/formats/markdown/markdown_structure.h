#pragma once

#include "skills/base/text.h"

namespace skills {

struct MarkdownLink {
    std::string target; // as written, without backslash escapes
    Span span;          // of the target; for a reference link, in its definition
    bool isImage = false;
};

struct MarkdownHeading {
    int level = 1;
    std::string title;
    std::string anchor; // as GitHub spells it
    Span section;       // from the heading's line to the next heading of its level or above
};

struct MarkdownStructure {
    std::vector<MarkdownLink> links;
    std::vector<MarkdownHeading> headings;
    std::vector<Span> code; // inline code and code blocks, in order

    bool isInCode(std::size_t offset) const;
};

/// Reads `text` from `begin`, which skips frontmatter. Spans count from the start of `text`.
MarkdownStructure readMarkdownStructure(std::string_view text, std::size_t begin = 0);

/// A link's target as a path and an anchor, with percent escapes undone.
struct LocalTarget {
    std::string path; // empty for a link within the file
    std::string anchor;
};

/// Nothing for a web address or any other target with a scheme.
std::optional<LocalTarget> localTarget(std::string_view target);

/// Every text that could be a link's target, code included. This cheap check lets most files skip the parser.
std::vector<std::string_view> possibleLinkTargets(std::string_view text);

} // namespace skills
