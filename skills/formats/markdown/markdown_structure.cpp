#include "skills/formats/markdown/markdown_structure.h"

#include "skills/base/lines.h"
#include "skills/formats/markdown/markdown.h"

#include <QByteArray>

#include <unordered_map>

namespace skills {
namespace {

std::string anchorFor(std::string_view title)
{
    std::string anchor;
    for (const Utf8Character c : Utf8Characters(trimmed(title))) {
        if (c.code == ' ')
            anchor += '-';
        else if (c.code == '-' || c.code == '_' || QChar::isLetterOrNumber(c.code) || QChar::isMark(c.code))
            appendUtf8(anchor, QChar::toLower(c.code));
    }
    return anchor;
}

class StructureReader : public MarkdownVisitor {
public:
    MarkdownStructure read(std::string_view text, std::size_t begin)
    {
        offset_ = begin;
        visit(text.substr(begin));
        closeSections(0, text.size());
        return std::move(structure_);
    }

private:
    void enterBlock(MD_BLOCKTYPE type, const void* detail) override
    {
        if (type == MD_BLOCK_H)
            heading_ =
                MarkdownHeading{static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level)};
        startsCode_ = true;
    }

    void leaveBlock(MD_BLOCKTYPE type) override
    {
        if (type != MD_BLOCK_H)
            return;
        MarkdownHeading heading = *std::exchange(heading_, std::nullopt);
        if (heading.section.empty())
            return;
        heading.anchor = anchorFor(heading.title);
        if (const int repeats = anchors_[heading.anchor]++; repeats > 0)
            heading.anchor += '-' + std::to_string(repeats);
        closeSections(heading.level, heading.section.begin);
        open_.push_back(structure_.headings.size());
        structure_.headings.push_back(std::move(heading));
    }

    void enterSpan(MD_SPANTYPE type, const void* detail) override
    {
        startsCode_ = true;
        if (const auto target = targetOf(type, detail))
            links_.push_back({std::string(*target), placeOf(*target).value_or(Span{}), type == MD_SPAN_IMG});
    }

    void leaveSpan(MD_SPANTYPE type) override
    {
        if (type != MD_SPAN_A && type != MD_SPAN_IMG)
            return;
        MarkdownLink link = std::move(links_.back());
        links_.pop_back();
        if (link.target.empty())
            return;
        // md4c passes a copy of a target that has escapes. In the source it comes right after the link's
        // text.
        if (link.span.empty()) {
            const std::size_t open = source().substr(reached(), 16).find("](");
            link.span.begin = link.span.end = reached() + (open == std::string_view::npos ? 0 : open + 2);
        }
        link.span = link.span.shifted(offset_);
        structure_.links.push_back(std::move(link));
    }

    void addText(MD_TEXTTYPE type, std::string_view text) override
    {
        const auto place = placeOf(text);
        if (heading_) {
            heading_->title += type == MD_TEXT_SOFTBR ? " " : text;
            if (place && heading_->section.empty())
                heading_->section = lineAt(source(), place->begin).span().shifted(offset_);
        }
        if (type != MD_TEXT_CODE || !place)
            return;
        if (std::exchange(startsCode_, false))
            structure_.code.push_back(place->shifted(offset_));
        structure_.code.back().end = place->end + offset_;
    }

    void closeSections(int level, std::size_t end)
    {
        for (; !open_.empty() && structure_.headings[open_.back()].level >= level; open_.pop_back())
            structure_.headings[open_.back()].section.end = end;
    }

    MarkdownStructure structure_;
    std::size_t offset_ = 0;
    std::optional<MarkdownHeading> heading_;
    std::vector<std::size_t> open_;
    std::vector<MarkdownLink> links_;
    std::unordered_map<std::string, int> anchors_;
    bool startsCode_ = true;
};

std::string percentDecoded(std::string_view text)
{
    const bool hasEscape = contains(text, '%');
    return hasEscape ? QByteArray::fromPercentEncoding(QByteArrayView(text).toByteArray()).toStdString()
                     : std::string(text);
}

} // namespace

bool MarkdownStructure::isInCode(std::size_t offset) const
{
    const auto after = std::ranges::upper_bound(code, offset, {}, &Span::begin);
    return after != code.begin() && std::prev(after)->contains(offset);
}

MarkdownStructure readMarkdownStructure(std::string_view text, std::size_t begin)
{
    return StructureReader().read(text, begin);
}

std::optional<LocalTarget> localTarget(std::string_view target)
{
    const std::size_t mark = target.find_first_of(":/#?");
    if (target.starts_with("//") || (mark != std::string_view::npos && target[mark] == ':'))
        return std::nullopt;
    const std::size_t hash = std::min(target.find('#'), target.size());
    return LocalTarget{
        replaced(percentDecoded(target.substr(0, std::min(hash, target.find('?')))), "&amp;", "&"),
        percentDecoded(target.substr(std::min(hash + 1, target.size())))};
}

std::vector<std::string_view> possibleLinkTargets(std::string_view text)
{
    constexpr std::size_t longestTarget = 512;
    std::vector<std::string_view> targets;
    for (std::size_t at = text.find(']'); at != std::string_view::npos; at = text.find(']', at + 1)) {
        const std::string_view rest = text.substr(at + 1, longestTarget);
        const bool isDefinition = rest.starts_with(':');
        if (!isDefinition && !rest.starts_with('('))
            continue;
        // A definition's label opens its line.
        if (isDefinition) {
            const std::string_view before =
                text.substr(at - std::min(at, longestTarget), std::min(at, longestTarget));
            const std::string_view line = before.substr(before.rfind('\n') + 1);
            const std::size_t first = line.find_first_not_of(" \t>-*");
            if (first == std::string_view::npos || line[first] != '[')
                continue;
        }
        const std::string_view target = trimmedStart(rest.substr(1));
        const auto endsTarget = [](char c) {
            return c == ')' || c == ' ' || c == '\t' || c == '\r' || c == '\n';
        };
        targets.push_back(target.starts_with('<')
                              ? target.substr(1, target.find('>') - 1)
                              : std::string_view(target.begin(), std::ranges::find_if(target, endsTarget)));
    }
    return targets;
}

} // namespace skills
