#pragma once

#include "skills/base/text.h"

#include <md4c.h>

namespace skills {

/// md4c's callbacks as virtual functions. It reads GitHub Markdown, with tags and comments left as text,
/// since that is what they are to a model.
class MarkdownVisitor {
public:
    virtual ~MarkdownVisitor() = default;

    void visit(std::string_view markdown);

protected:
    virtual void enterBlock(MD_BLOCKTYPE /*type*/, const void* /*detail*/) {}
    virtual void leaveBlock(MD_BLOCKTYPE /*type*/) {}
    virtual void enterSpan(MD_SPANTYPE /*type*/, const void* /*detail*/) {}
    virtual void leaveSpan(MD_SPANTYPE /*type*/) {}
    virtual void addText(MD_TEXTTYPE /*type*/, std::string_view /*text*/) {}

    std::string_view source() const { return source_; }
    /// The span in the source of a text from md4c; nothing for a text that md4c generated.
    std::optional<Span> placeOf(std::string_view text) const;
    /// The end of the last text that came from the source.
    std::size_t reached() const { return reached_; }

    /// The target of a link or an image, or nothing for other spans.
    static std::optional<std::string_view> targetOf(MD_SPANTYPE type, const void* detail);

private:
    std::string_view source_;
    std::size_t reached_ = 0;
    std::size_t linkBytes_ = 0;
};

} // namespace skills
