#include "skills/formats/yaml/yaml_rewrite.h"

#include "skills/base/lines.h"
#include "skills/formats/yaml/yaml_spelling.h"

namespace skills {
namespace {

using Style = YamlNode::Style;

bool isInFlow(const YamlSlot& slot)
{
    return slot.parent.style == Style::Flow;
}

Line blockHeader(const YamlSource& source, const YamlNode& node)
{
    return lineAt(source.text, node.contentBegin);
}

std::size_t indicatorsEnd(const YamlSource& source, const YamlNode& node)
{
    return std::min(source.text.find_first_not_of("+-123456789", node.contentBegin + 1), node.span.end);
}

ScalarPlace placeOf(const YamlSource& source, const YamlSlot& slot)
{
    ScalarPlace place{isInFlow(slot), memberColumn(source, slot.parent) + 2, 0, source.newline};
    if (!slot.node.isBlockScalar() || slot.node.isAlias)
        return place;
    const Line header = blockHeader(source, slot.node);
    place.headerComment = Span{indicatorsEnd(source, slot.node), header.end()}.of(source.text);
    const auto lines =
        linesOf(Span{std::min(header.next, slot.node.span.end), slot.node.span.end}.of(source.text));
    if (!lines.empty() && !lines.front().isBlank())
        place.indent = lines.front().indent();
    for (const Line& line : lines)
        place.wrapWidth =
            lines.size() > 1 ? std::max({place.wrapWidth, displayWidth(line.text), std::size_t{72}}) : 0;
    return place;
}

bool standsFor(char inSource, char inValue)
{
    return inSource == inValue || (inValue == ' ' && (inSource == '\n' || inSource == '\r'));
}

/// Changes only the words that differ, so that a value's line breaks and escapes stay.
std::optional<TextEdits> spliceInPlace(const YamlSource& source, const YamlSlot& slot, std::string_view text)
{
    const YamlNode& node = slot.node;
    const bool hasStrayProperty = node.contentBegin != node.span.begin && !slot.keepsAnchor;
    if (!node.isScalar() || node.isAlias || node.text.empty() || hasStrayProperty || text.ends_with('\n') ||
        !spellScalar(text, node.style, placeOf(source, slot)))
        return std::nullopt;

    TextEdits edits;
    Span content{node.contentBegin, node.span.end};
    std::string_view old = node.text;
    if (node.isQuoted()) {
        content = {content.begin + 1, content.end - 1};
    } else if (node.isBlockScalar()) {
        const Span indicators{node.contentBegin + 1, indicatorsEnd(source, node)};
        edits.push_back({indicators, replaced(replaced(indicators.of(source.text), "+", ""), "-", "") + '-'});
        content.begin =
            std::min(source.text.find_first_not_of(' ', blockHeader(source, node).next), content.end);
        old = old.substr(0, old.find_last_not_of('\n') + 1);
    }
    const TextEdit change = editBetween(old, text);
    if (contains(change.text, '\n'))
        return std::nullopt;

    // Finds the unchanged prefix and suffix in the source, skipping indentation and escapes.
    Span span = content;
    for (const char c : escapedFor(old.substr(0, change.span.begin), node.style)) {
        while (!span.empty() && !standsFor(source.text[span.begin], c))
            ++span.begin;
        const bool atBreak = !span.empty() && contains("\r\n", source.text[span.begin]);
        span.begin =
            std::min(atBreak ? source.text.find_first_not_of(' ', lineAt(source.text, span.begin).next)
                             : span.begin + 1,
                     span.end);
    }
    const std::string tail = escapedFor(old.substr(change.span.end), node.style);
    for (auto c = tail.rbegin(); c != tail.rend() && !span.empty(); ++c) {
        while (!span.empty() && !standsFor(source.text[span.end - 1], *c))
            --span.end;
        const Line line = lineAt(source.text, span.end);
        if (span.end > line.begin + line.indent() || *c != ' ' || line.begin <= span.begin)
            span.end -= span.empty() ? 0 : 1;
        else
            span.end = lineAt(source.text, line.begin - 1).end();
    }
    edits.push_back({span, escapedFor(change.text, node.style)});
    return edits;
}

TextEdits editItems(const YamlSource& source, const YamlNode& list, const std::vector<std::string>& items)
{
    const auto same = [&](std::size_t old, std::size_t now) {
        return list.items[old].isScalar() && list.items[old].text == items[now];
    };
    std::size_t first = 0;
    std::size_t oldEnd = list.items.size();
    std::size_t newEnd = items.size();
    while (first < oldEnd && first < newEnd && same(first, first))
        ++first;
    for (; first < oldEnd && first < newEnd && same(oldEnd - 1, newEnd - 1); --oldEnd)
        --newEnd;

    const bool inFlow = list.style == Style::Flow;
    TextEdits edits;
    for (; first < oldEnd && first < newEnd; ++first) {
        if (!same(first, first))
            edits.push_back(
                {list.items[first].span, spellInline(items[first], list.items[first].style, inFlow)});
    }
    if (first < oldEnd)
        std::ranges::move(removeMembers(source, list, first, oldEnd), std::back_inserter(edits));
    if (first < newEnd) {
        std::vector<std::string> added;
        for (std::size_t i = first; i < newEnd; ++i)
            added.push_back(
                spellInline(items[i], list.items.empty() ? Style::Plain : list.items.back().style, inFlow));
        edits.push_back(insertMembers(source, list, first, added));
    }
    return edits;
}

} // namespace

TextEdits rewriteInline(const YamlSource& source, const YamlSlot& slot, std::string_view spelling)
{
    const YamlNode& node = slot.node;
    Span span{slot.keepsAnchor ? node.contentBegin : node.span.begin, node.span.end};
    if (slot.entry != nullptr && node.style == Style::Block && !node.isAlias && !slot.keepsAnchor)
        span.begin = afterColon(source, *slot.entry);
    const bool needsSpace = span.begin > 0 && !contains(" \t[,", source.text[span.begin - 1]);
    return {{span, (needsSpace ? " " : "") + std::string(spelling)}};
}

TextEdits rewriteBelow(const YamlSource& source, const YamlSlot& slot, const std::vector<std::string>& lines)
{
    const std::string lead =
        std::string(source.newline) + std::string(memberColumn(source, slot.parent) + 2, ' ');
    const std::size_t begin = slot.entry != nullptr ? afterColon(source, *slot.entry) : slot.node.span.begin;
    // A comment behind the old value stays on the key's line.
    const std::size_t lineEnd = lineAt(source.text, slot.node.span.end).end();
    return {{{begin, slot.node.span.end}, ""}, {{lineEnd, lineEnd}, lead + joined(lines, lead)}};
}

Rewrites rewritesToText(const YamlSource& source, const YamlSlot& slot, std::string_view text)
{
    Rewrites rewrites;
    if (auto splice = spliceInPlace(source, slot, text))
        rewrites.push_back(std::move(*splice));
    const ScalarPlace place = placeOf(source, slot);
    const bool wasBlock = slot.node.isBlockScalar();
    if (wasBlock || (contains(text, '\n') && slot.node.style != Style::DoubleQuoted)) {
        if (const auto block = spellScalar(text, wasBlock ? slot.node.style : Style::Literal, place))
            rewrites.push_back(rewriteInline(source, slot, *block));
    }
    for (const Style style : {slot.node.style, Style::DoubleQuoted})
        rewrites.push_back(rewriteInline(
            source, slot, spellInline(text, style, place.inFlow) + std::string(place.headerComment)));
    return rewrites;
}

Rewrites rewritesToList(const YamlSource& source, const YamlSlot& slot, const std::vector<std::string>& items)
{
    Rewrites rewrites;
    if (slot.node.isList() && !slot.node.isAlias)
        rewrites.push_back(editItems(source, slot.node, items));
    std::vector<std::string> lines;
    std::vector<std::string> inFlow;
    for (const std::string& item : items) {
        lines.push_back("- " + spellInline(item));
        inFlow.push_back(spellInline(item, Style::Plain, true));
    }
    if (!items.empty() && !isInFlow(slot))
        rewrites.push_back(rewriteBelow(source, slot, lines));
    rewrites.push_back(rewriteInline(source, slot, '[' + joined(inFlow, ", ") + ']'));
    return rewrites;
}

} // namespace skills
