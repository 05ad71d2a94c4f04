#include "skills/formats/yaml/yaml_layout.h"

#include "skills/base/lines.h"

namespace skills {
namespace {

/// A member from its key or dash to its last byte.
Span memberSpan(const YamlSource& source, const YamlNode& collection, std::size_t index)
{
    if (collection.isMap())
        return collection.entries[index].span();
    Span span = collection.items[index].span;
    if (collection.style == YamlNode::Style::Block && span.begin > 0)
        span.begin = std::min(span.begin, source.text.rfind('-', span.begin - 1));
    return span;
}

TextEdit insertInFlow(const YamlSource& source, const YamlNode& collection, std::size_t index,
                      const std::vector<std::string>& members)
{
    const std::size_t count = memberCount(collection);
    if (count == 0)
        return {{collection.span.end - 1, collection.span.end - 1}, joined(members, ", ")};
    const Span neighbour = memberSpan(source, collection, std::min(index, count - 1));
    const Line line = lineAt(source.text, neighbour.begin);
    const bool onePerLine = line.begin + line.indent() == neighbour.begin;
    const std::string separator =
        onePerLine ? "," + std::string(source.newline) + std::string(line.indent(), ' ') : ", ";
    if (index < count)
        return {{neighbour.begin, neighbour.begin}, joined(members, separator) + separator};
    return {{neighbour.end, neighbour.end}, separator + joined(members, separator)};
}

} // namespace

std::size_t memberCount(const YamlNode& collection)
{
    return collection.items.size() + collection.entries.size();
}

std::size_t memberColumn(const YamlSource& source, const YamlNode& collection)
{
    if (memberCount(collection) == 0)
        return 0;
    const std::size_t begin = memberSpan(source, collection, 0).begin;
    return begin - lineAt(source.text, begin).begin;
}

TextEdit insertMembers(const YamlSource& source, const YamlNode& collection, std::size_t index,
                       const std::vector<std::string>& members)
{
    if (collection.style == YamlNode::Style::Flow)
        return insertInFlow(source, collection, index, members);
    const std::string lead =
        std::string(memberColumn(source, collection), ' ') + (collection.isList() ? "- " : "");
    const std::string lines = lead + joined(members, std::string(source.newline) + lead);
    if (index > 0) {
        const std::size_t at = lineAt(source.text, memberSpan(source, collection, index - 1).end).end();
        return {{at, at}, std::string(source.newline) + lines};
    }
    const bool isEmpty = memberCount(collection) == 0;
    const Line line =
        lineAt(source.text, isEmpty ? source.text.size() : memberSpan(source, collection, 0).begin);
    if (isEmpty && !line.text.empty())
        return {{line.end(), line.end()}, std::string(source.newline) + lines};
    return {{line.begin, line.begin}, lines + std::string(source.newline)};
}

TextEdits removeMembers(const YamlSource& source, const YamlNode& collection, std::size_t first,
                        std::size_t last)
{
    const std::size_t count = memberCount(collection);
    const auto spanOf = [&](std::size_t index) { return memberSpan(source, collection, index); };
    if (collection.style == YamlNode::Style::Flow) {
        if (last < count)
            return {{{spanOf(first).begin, spanOf(last).begin}, ""}};
        if (first > 0)
            return {{{spanOf(first - 1).end, spanOf(last - 1).end}, ""}};
        return {{{collection.contentBegin + 1, collection.span.end - 1}, ""}};
    }
    TextEdits edits;
    for (std::size_t index = first; index < last; ++index) {
        const Span span = spanOf(index);
        const Line line = lineAt(source.text, span.begin);
        // If the key shares its line with a list's dash, the next key moves up to that line.
        if (line.begin + line.indent() < span.begin && index + 1 < count)
            edits.push_back({{span.begin, spanOf(index + 1).begin}, ""});
        else
            edits.push_back({{line.begin, lineAt(source.text, span.end).next}, ""});
    }
    return edits;
}

std::size_t afterColon(const YamlSource& source, const YamlEntry& entry)
{
    const std::size_t colon = source.text.find(':', entry.key.span.end);
    return colon < entry.value.span.begin ? colon + 1 : entry.value.span.begin;
}

} // namespace skills
