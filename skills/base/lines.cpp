#include "skills/base/lines.h"

namespace skills {
namespace {

bool isLineBreak(char c)
{
    return c == '\n' || c == '\r';
}

} // namespace

Line lineAt(std::string_view text, std::size_t offset)
{
    offset = std::min(offset, text.size());
    if (offset > 0 && text.substr(offset - 1, 2) == "\r\n")
        --offset;
    std::size_t begin = offset;
    while (begin > 0 && !isLineBreak(text[begin - 1]))
        --begin;
    std::size_t end = offset;
    while (end < text.size() && !isLineBreak(text[end]))
        ++end;
    const std::size_t ending = text.substr(end, 2) == "\r\n" ? 2 : 1;
    return {text.substr(begin, end - begin), begin, std::min(end + ending, text.size())};
}

std::vector<Line> linesOf(std::string_view text)
{
    std::vector<Line> lines;
    for (std::size_t at = 0; at < text.size(); at = lines.back().next)
        lines.push_back(lineAt(text, at));
    return lines;
}

std::string_view lineEndingOf(std::string_view text)
{
    const Line first = lineAt(text, 0);
    const std::string_view ending = Span{first.end(), first.next}.of(text);
    return ending == "\r\n" ? "\r\n" : ending == "\r" ? "\r" : "\n";
}

Position PositionFinder::at(std::size_t offset)
{
    offset = std::min(offset, text_.size());
    if (offset < offset_)
        *this = PositionFinder(text_);
    for (; offset_ < offset; ++offset_) {
        const char c = text_[offset_];
        if (c == '\n' || (c == '\r' && text_.substr(offset_ + 1, 1) != "\n"))
            position_ = {position_.line + 1, 1};
        else if ((c & 0xc0) != 0x80)
            ++position_.column;
    }
    return position_;
}

} // namespace skills
