#include "skills/document/markdown.h"

namespace skills {

void MarkdownVisitor::visit(std::string_view markdown)
{
    source_ = markdown;
    reached_ = 0;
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
        static_cast<MarkdownVisitor*>(self)->enterSpan(type, detail);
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
    md_parse(markdown.data(), static_cast<MD_SIZE>(markdown.size()), &parser, this);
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
