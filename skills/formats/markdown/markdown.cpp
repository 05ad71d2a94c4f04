#include "skills/formats/markdown/markdown.h"

#include "skills/base/limits.h"
#include "skills/base/lines.h"

namespace skills {
namespace {

/// md4c takes quadratic time on a paragraph with many brackets and many lines. Returns the prefix of the text
/// that is cheap to parse, which is all of it unless a paragraph has many thousands of both.
std::string_view affordableStart(std::string_view markdown)
{
    constexpr std::size_t mostSteps = 50'000'000;
    std::size_t lines = 0;
    std::size_t steps = 0;
    for (std::size_t at = 0; at < markdown.size();) {
        const Line line = lineAt(markdown, at);
        steps += lines++ * static_cast<std::size_t>(std::ranges::count(line.text, ']'));
        if (steps > mostSteps)
            return markdown.substr(0, at);
        if (line.isBlank())
            lines = steps = 0;
        at = line.next;
    }
    return markdown;
}

std::size_t linkBytes(MD_SPANTYPE type, const void* detail)
{
    const auto* link = static_cast<const MD_SPAN_A_DETAIL*>(detail);
    const auto* image = static_cast<const MD_SPAN_IMG_DETAIL*>(detail);
    return type == MD_SPAN_A     ? link->href.size + link->title.size
           : type == MD_SPAN_IMG ? image->src.size + image->title.size
                                 : 0;
}

} // namespace

void MarkdownVisitor::visit(std::string_view markdown)
{
    source_ = markdown;
    reached_ = 0;
    linkBytes_ = 0;
    MD_PARSER parser{};
    // Bare addresses stay text: only a written link points at a file.
    parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_TASKLISTS | MD_FLAG_NOHTML;
    parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
        static_cast<MarkdownVisitor*>(self)->enterBlock(type, detail);
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) {
        static_cast<MarkdownVisitor*>(self)->leaveBlock(type);
        return 0;
    };
    parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
        auto* visitor = static_cast<MarkdownVisitor*>(self);
        // Each use of a reference link repeats its definition, so a small file could expand without limit.
        visitor->linkBytes_ += linkBytes(type, detail);
        if (visitor->linkBytes_ > limits::linkBytesPerFile)
            return -1;
        visitor->enterSpan(type, detail);
        return 0;
    };
    parser.leave_span = [](MD_SPANTYPE type, void*, void* self) {
        static_cast<MarkdownVisitor*>(self)->leaveSpan(type);
        return 0;
    };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* data, MD_SIZE size, void* self) {
        auto* visitor = static_cast<MarkdownVisitor*>(self);
        const std::string_view text(data, size);
        visitor->addText(type, text);
        if (const auto place = visitor->placeOf(text))
            visitor->reached_ = place->end;
        return 0;
    };
    do {
        const std::string_view part = affordableStart(markdown);
        if (md_parse(part.data(), static_cast<MD_SIZE>(part.size()), &parser, this) != 0)
            return;
        markdown.remove_prefix(part.size());
    } while (!markdown.empty());
}

std::optional<Span> MarkdownVisitor::placeOf(std::string_view text) const
{
    const std::less_equal<> notAfter;
    if (notAfter(source_.data(), text.data()) &&
        notAfter(text.data() + text.size(), source_.data() + source_.size()))
        return spanWithin(source_, text);
    return std::nullopt;
}

std::optional<std::string_view> MarkdownVisitor::targetOf(MD_SPANTYPE type, const void* detail)
{
    if (type != MD_SPAN_A && type != MD_SPAN_IMG)
        return std::nullopt;
    const MD_ATTRIBUTE& target = type == MD_SPAN_A ? static_cast<const MD_SPAN_A_DETAIL*>(detail)->href
                                                   : static_cast<const MD_SPAN_IMG_DETAIL*>(detail)->src;
    return std::string_view(target.text, target.size);
}

} // namespace skills
