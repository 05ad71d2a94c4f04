#include "skills/cost/outline.h"

#include "skills/base/lines.h"

namespace skills {

Outline outlineOf(std::string_view text, std::size_t begin, Costing costing)
{
    const std::string_view body = text.substr(begin);
    Outline outline{.tokens = countTokens(body, costing.tokenizer)};
    PositionFinder positions(text);
    for (MarkdownHeading& heading : readMarkdownStructure(text, begin).headings) {
        const Span section = heading.section;
        outline.sections.push_back({std::move(heading), positions.at(section.begin).line,
                                    countTokens(section.of(text), costing.tokenizer)});
    }
    const Tokens kept = costing.agent->facts().keptAfterCompaction;
    if (kept > 0 && outline.tokens > kept) {
        const std::vector<Line> lines = linesOf(body);
        const auto lost = std::ranges::partition_point(lines, [&](const Line& line) {
            return countTokens(body.substr(0, line.next), costing.tokenizer) <= kept;
        });
        if (lost != lines.end())
            outline.firstLineLost = PositionFinder(text).at(begin + lost->begin).line;
    }
    return outline;
}

} // namespace skills
