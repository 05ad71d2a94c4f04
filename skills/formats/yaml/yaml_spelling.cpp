#include "skills/formats/yaml/yaml_spelling.h"

#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace skills {
namespace {

using Style = YamlNode::Style;

bool needsDoubleQuotes(std::string_view text)
{
    for (const Utf8Character c : Utf8Characters(text)) {
        if (needsYamlEscape(c.code))
            return true;
    }
    // Claude Code ends the frontmatter at three dashes anywhere.
    return contains(text, "---");
}

/// Whether some YAML 1.1 or 1.2 schema takes this plain scalar for something other than text.
bool looksTyped(std::string_view text)
{
    static const QRegularExpression typed(
        QRegularExpression::anchoredPattern(
            R"(y|n|yes|no|on|off|true|false|null|~|<<|=|[-+]?\.(inf|nan))"
            R"(|[-+]?(0x[\da-f_]+|0[ob][\d_]+|[\d_]*+(:[0-5]?\d)*+(\.[\d_]*+)?(e[-+]?\d+)?))"
            R"(|\d{4}-\d\d?-\d\d?([t ] *\d\d?:\d\d:\d\d.*)?)"),
        QRegularExpression::CaseInsensitiveOption);
    return typed.match(toQString(text)).hasMatch();
}

bool fitsPlain(std::string_view text, bool inFlow)
{
    // Some parsers stop at a tab, and at more indicators inside brackets than the specification lists.
    return !text.empty() && trimmed(text) == text && !looksTyped(text) && !contains("-?:", text.front()) &&
           text.find_first_of(inFlow ? "\n\t,[]{}:?" : "\n\t") == std::string_view::npos;
}

void appendWrapped(std::string& block, std::string_view line, const ScalarPlace& place, std::size_t width)
{
    const std::string lineStart = std::string(place.newline) + std::string(place.indent, ' ');
    block += lineStart;
    std::size_t column = place.indent;
    std::string_view previous;
    bool isFirst = true;
    for (const std::string_view word : split(line, ' ')) {
        const std::size_t size = displayWidth(word);
        // A line may break only at a single space, since folding turns the break back into one space.
        const bool canBreak = width > 0 && !previous.empty() && !word.empty() && word.front() != '\t';
        if (canBreak && column + 1 + size > width) {
            block += lineStart;
            column = place.indent;
        } else if (!isFirst) {
            block += ' ';
            ++column;
        }
        block += word;
        column += size;
        previous = word;
        isFirst = false;
    }
}

std::optional<std::string> spellBlock(std::string_view text, Style style, const ScalarPlace& place)
{
    const bool endsLine = text.ends_with('\n');
    text.remove_suffix(endsLine ? 1 : 0);
    if (place.inFlow || text.empty() || trimmed(text) != text)
        return std::nullopt;
    const bool folds = style == Style::Folded;
    std::string block =
        std::string(folds ? ">" : "|") + (endsLine ? "" : "-") + std::string(place.headerComment);
    bool afterFoldable = false;
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty()) {
            block += place.newline;
            continue;
        }
        const bool foldable = folds && !contains(" \t", line.front());
        if (foldable && afterFoldable)
            block += place.newline;
        appendWrapped(block, line, place, foldable ? place.wrapWidth : 0);
        afterFoldable = foldable;
    }
    return block;
}

/// Asks libyaml, a YAML 1.1 parser, and yaml-cpp, a YAML 1.2 parser.
bool bothVersionsRead(std::string_view spelling, std::string_view text, const ScalarPlace& place)
{
    const std::string value = replaced(spelling, place.newline, "\n");
    const std::string probe = place.inFlow ? "[" + value + "]\n" : "- " + value + "\n";
    const YamlDocument old = parseYaml(probe);
    if (old.root.items.size() != 1 || !old.root.items[0].isScalar() || old.root.items[0].text != text)
        return false;
    try {
        return YAML::Load(probe)[0].Scalar() == text;
    } catch (const YAML::Exception&) {
        return false;
    }
}

} // namespace

std::string escapedFor(std::string_view text, Style style)
{
    if (style == Style::SingleQuoted)
        return replaced(text, "'", "''");
    if (style != Style::DoubleQuoted)
        return std::string(text);
    std::string escaped;
    for (const Utf8Character c : Utf8Characters(text)) {
        if (c.code == '\n' || c.code == '\t')
            escaped += c.code == '\n' ? "\\n" : "\\t";
        else if (needsYamlEscape(c.code) || (c.code == '-' && escaped.ends_with("--")))
            escaped += QString::asprintf("\\u%04X", static_cast<unsigned>(c.code)).toStdString();
        else
            escaped.append(c.code == '"' || c.code == '\\' ? "\\" : "").append(c.bytes);
    }
    return escaped;
}

std::optional<std::string> spellScalar(std::string_view text, Style style, const ScalarPlace& place)
{
    if (style == Style::DoubleQuoted)
        return '"' + escapedFor(text, style) + '"';
    if (needsDoubleQuotes(text))
        return std::nullopt;
    std::optional<std::string> spelling;
    if (style == Style::Plain && fitsPlain(text, place.inFlow))
        spelling = text;
    else if (style == Style::SingleQuoted && !contains(text, '\n'))
        spelling = '\'' + escapedFor(text, style) + '\'';
    else if (style == Style::Literal || style == Style::Folded)
        spelling = spellBlock(text, style, place);
    return spelling && bothVersionsRead(*spelling, text, place) ? spelling : std::nullopt;
}

std::string spellInline(std::string_view text, Style preferred, bool inFlow)
{
    const ScalarPlace place{.inFlow = inFlow};
    const bool isQuoted = preferred == Style::SingleQuoted || preferred == Style::DoubleQuoted;
    auto spelling = spellScalar(text, isQuoted ? preferred : Style::Plain, place);
    // Single quotes are easier to read here, since they need no backslashes.
    if (!spelling && (contains(text, '"') || contains(text, '\\')) && !contains(text, '\''))
        spelling = spellScalar(text, Style::SingleQuoted, place);
    return spelling ? *spelling : *spellScalar(text, Style::DoubleQuoted, place);
}

} // namespace skills
