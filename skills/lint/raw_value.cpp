#include "skills/lint/raw_value.h"

#include "skills/formats/yaml/yaml_spelling.h"

namespace skills {

bool isRealComment(std::string_view value, std::string_view gap, std::string_view comment)
{
    const bool isSpaced = comment == "#" || comment.starts_with("# ");
    const bool endsSentence = value.ends_with("。") || (!value.empty() && contains(".!?\"')", value.back()));
    return isSpaced && !value.empty() && (endsSentence || gap != " " || !contains(value, ' '));
}

Span rawValueSpan(std::string_view yaml, std::size_t begin, std::size_t keyColumn)
{
    Line last = lineAt(yaml, begin);
    for (std::size_t at = last.next; at < yaml.size();) {
        const Line line = lineAt(yaml, at);
        if (!line.isBlank() && line.indent() <= keyColumn)
            break;
        if (!line.isBlank())
            last = line;
        at = line.next;
    }
    std::string_view value = trimmedEnd(Span{begin, last.end()}.of(yaml));
    if (const std::size_t hash = value.rfind(" #"); hash != std::string_view::npos) {
        const std::string_view before = trimmedEnd(value.substr(0, hash));
        if (isRealComment(before, Span{before.size(), hash + 1}.of(value), value.substr(hash + 1)))
            value = before;
    }
    return {begin, begin + value.size()};
}

TextEdit quoteRawValue(std::string_view yaml, Span value)
{
    std::string folded;
    for (const Line& line : linesOf(value.of(yaml))) {
        if (line.isBlank())
            folded += '\n';
        else if (!folded.empty() && !folded.ends_with('\n'))
            folded += ' ';
        folded += trimmed(line.text);
    }
    // Quotes around the whole value are YAML's quotes, not part of the text, so they are taken off.
    const char quote = folded.empty() ? '\0' : folded.front();
    if (contains("\"'", quote) && folded.size() > 1 && folded.back() == quote) {
        const std::size_t inner = folded.find(quote, 1);
        const bool isTwoQuotations =
            inner + 1 < folded.size() && folded[inner - 1] != ' ' && contains(" ,", folded[inner + 1]);
        if (!isTwoQuotations)
            folded = replaced(folded.substr(1, folded.size() - 2), quote == '"' ? "\\\"" : "''",
                              std::string(1, quote));
    }
    const bool prefersSingle = (contains(folded, '"') || contains(folded, '\\')) && !contains(folded, '\'');
    return {value, spellInline(folded, prefersSingle ? YamlNode::Style::SingleQuoted
                                                     : YamlNode::Style::DoubleQuoted)};
}

} // namespace skills
