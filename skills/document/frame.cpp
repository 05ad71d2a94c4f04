#include "skills/document/frame.h"

namespace skills {
namespace {

constexpr int linesSearchedForOpener = 12;

bool isDashes(std::string_view line)
{
    line = trimmedEnd(line);
    return line.size() >= 3 && line.find_first_not_of('-') == std::string_view::npos;
}

/// Tells misplaced frontmatter from a horizontal rule in a file that has none.
bool opensFields(std::string_view text, std::size_t at)
{
    for (int i = 0; i < linesSearchedForOpener && at < text.size(); ++i) {
        const Line line = lineAt(text, at);
        if (line.text.starts_with("name:") || line.text.starts_with("description:"))
            return true;
        if (isDashes(line.text) || line.text.starts_with('#') || line.text.starts_with("```"))
            break;
        at = line.next;
    }
    return false;
}

std::optional<Line> findOpener(std::string_view text, std::size_t begin)
{
    const std::size_t first = spanWithin(text, trimmedStart(text.substr(begin))).begin;
    int fences = 0;
    std::size_t at = std::max(begin, lineAt(text, first).begin);
    for (int i = 0; i < linesSearchedForOpener && at < text.size(); ++i) {
        Line line = lineAt(text, at);
        line.text.remove_prefix(at - line.begin);
        line.begin = at;
        // A code fence around the whole file is a mistake; one further down holds an example.
        const bool inExample = fences % 2 == 1 && !text.substr(first).starts_with("```");
        if (isDashes(trimmedStart(line.text)) && (i == 0 || (!inExample && opensFields(text, line.next))))
            return line;
        fences += line.text.starts_with("```") ? 1 : 0;
        at = line.next;
    }
    return std::nullopt;
}

} // namespace

Frame findFrame(std::string_view text)
{
    const std::size_t begin = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    Frame frame{.lead = {begin, begin}, .bodyBegin = begin};
    const auto opener = findOpener(text, begin);
    if (!opener)
        return frame;
    frame.state = Frame::State::Unclosed;
    frame.lead.end = opener->begin;
    frame.opener = opener->span();
    for (std::size_t at = opener->next; at < text.size();) {
        const Line line = lineAt(text, at);
        if (line.text.starts_with("---")) {
            frame.state = Frame::State::Closed;
            frame.closer = line.span();
            frame.yaml = {opener->next, line.begin};
            frame.bodyBegin = line.next;
            break;
        }
        at = line.next;
    }
    return frame;
}

} // namespace skills
