#include "skills/agents/claude_code/claude_code_reader.h"

#include "skills/agents/loader_parts.h"
#include "skills/document/fields.h"
#include "skills/formats/yaml/yaml_spelling.h"

#include <QLocale>
#include <QRegularExpression>

#include <unicode/uchar.h>

namespace skills {
namespace {

constexpr std::size_t longestMadeUpDescription = 100;

bool isInlineList(std::string_view value)
{
    return value.starts_with('[') && value.ends_with(']') && !parseYaml("list: " + std::string(value)).error;
}

/// On a line that ends in CRLF, a value that may be meant as YAML syntax is not repaired.
bool looksLikeSyntax(std::string_view value)
{
    return contains("\"'|>&!", value.front()) || (value.starts_with('[') && !value.ends_with(']')) ||
           contains(value, " #") || (value.starts_with('*') && !contains(value, ": "));
}

std::string withQuotedValues(std::string_view yaml)
{
    static const QRegularExpression keyLine(R"(^[A-Za-z_-]+:[ \t]+(?=\S))");
    std::string repaired;
    for (std::string_view line : split(yaml, '\n')) {
        const bool isCrlf = line.ends_with('\r');
        line.remove_suffix(isCrlf ? 1 : 0);
        const std::size_t tabs = std::min(line.find_first_not_of('\t'), line.size());
        const auto keySize = static_cast<std::size_t>(keyLine.match(toQString(line)).capturedLength());
        const std::string_view value = line.substr(keySize);
        const bool isWrapped = keySize > 0 && contains("\"'", value.front()) && value.back() == value.front();
        const bool isRisky =
            contains(value, ": ") || value.find_first_of("{}[]*&#!|>%@`") != std::string_view::npos;
        if (keySize > 0 && isRisky && !isWrapped && !isInlineList(value) &&
            !(isCrlf && looksLikeSyntax(value)))
            repaired.append(line.substr(0, keySize))
                .append(spellInline(value, YamlNode::Style::DoubleQuoted));
        else
            repaired.append(2 * tabs, ' ').append(line.substr(tabs));
        repaired += '\n';
    }
    return repaired;
}

/// A scalar as JavaScript prints it.
std::string asText(const YamlNode& fields, std::string_view key)
{
    const auto text = fields.scalar(key);
    if (!text)
        return {};
    const YamlNode::Type type = fields.value(key)->type();
    bool isDecimal = false;
    const double number = type == YamlNode::Type::Number ? toQString(*text).toDouble(&isDecimal) : 0;
    if (isDecimal)
        return QString::number(number, 'f', QLocale::FloatingPointShortest).toStdString();
    return type == YamlNode::Type::Boolean ? asciiLower(*text) : std::string(trimmed(*text));
}

std::string madeUpDescription(std::string_view body, SkillKind kind)
{
    body = trimmedStart(body);
    std::string_view line = trimmed(body.substr(0, body.find('\n')));
    if (line.empty())
        return kind == SkillKind::Command ? "Custom command" : "Skill";
    const std::string_view title = line.substr(std::min(line.find_first_not_of('#'), line.size()));
    if (trimmedStart(title) != title)
        line = trimmedStart(title);
    if (firstUtf16Units(line, longestMadeUpDescription) == line)
        return std::string(line);
    return std::string(firstUtf16Units(line, longestMadeUpDescription - 3)) + "...";
}

Reading::Visibility visibilityOf(const YamlNode& fields, const SkillSource& source)
{
    if (flagValue(fields, "disable-model-invocation").value_or(false))
        return Reading::Visibility::Hidden;
    const auto isCondition = [](const std::string& glob) {
        return !glob.empty() && glob != "**" && glob != "**/**";
    };
    const bool waits = factsOf(source.kind).obeysPaths && source.pluginFolder.empty() &&
                       std::ranges::any_of(listValue(fields, "paths"), isCondition);
    return waits ? Reading::Visibility::WaitingOnPaths : Reading::Visibility::Listed;
}

} // namespace

std::string cleanedForIndex(std::string_view text)
{
    constexpr std::uint32_t unseen = U_GC_CC_MASK | U_GC_CF_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
    std::string cleaned;
    bool inRun = false;
    for (const Utf8Character c : Utf8Characters(text)) {
        const bool isUnseen =
            (c.code < ' ' || c.code > '~') && (U_GET_GC_MASK(static_cast<UChar32>(c.code)) & unseen) != 0;
        if (!isUnseen)
            cleaned += c.code == '<' ? "&lt;" : c.code == '>' ? "&gt;" : c.bytes;
        else if (!inRun)
            cleaned += ' ';
        inRun = isUnseen;
    }
    return cleaned;
}

std::shared_ptr<const YamlDocument> parseAsClaudeCode(const SkillDocument& document,
                                                      std::string_view frontmatter)
{
    auto yaml = parseAsYaml12(document, frontmatter, true);
    return yaml->error && yaml->error->kind != YamlError::Kind::Limit
               ? parseAsYaml12(document, withQuotedValues(frontmatter), true)
               : yaml;
}

Reading readAsClaudeCode(const SkillSource& source)
{
    const std::string_view text = source.document.text();
    Reading reading{.loaded = true, .bodyBegin = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0};

    auto yaml = std::make_shared<const YamlDocument>();
    const std::size_t openerEnd = text.find('\n');
    const bool opens = text.substr(reading.bodyBegin).starts_with("---") &&
                       openerEnd != std::string_view::npos &&
                       trimmed(Span{reading.bodyBegin + 3, openerEnd}.of(text)).empty();
    if (const std::size_t closer = opens ? text.find("---", openerEnd) : std::string_view::npos;
        closer != std::string_view::npos) {
        yaml = parseAsClaudeCode(source.document, Span{openerEnd + 1, closer}.of(text));
        reading.bodyBegin = closer + 3;
    }
    const YamlNode& fields = yaml->root;
    reading.fieldsLost =
        fields.entries.size() < std::max<std::size_t>(source.document.fields().entries.size(), 1);
    if (!factsOf(source.kind).isNamedByPath || !source.pluginFolder.empty())
        reading.declaredName = asText(fields, "name");
    reading.declaredNameIsText =
        !reading.declaredName.empty() && fields.value("name")->type() == YamlNode::Type::String;
    reading.visibility = visibilityOf(fields, source);

    std::string description = asText(fields, "description");
    reading.descriptionIsMadeUp = description.empty();
    if (description.empty())
        description = madeUpDescription(text.substr(reading.bodyBegin), source.kind);
    const std::string when = asText(fields, "when_to_use");
    reading.saysWhenToUse = !when.empty();
    if (reading.saysWhenToUse)
        description += " - " + when;
    reading.description = cleanedForIndex(description);
    if (firstUtf16Units(reading.description, longestEntryText) != reading.description) {
        const std::size_t kept = firstUtf16Units(reading.description, longestEntryText - 1).size();
        reading.cutText = reading.description.substr(kept);
        reading.cutAt = characterCount(reading.description.substr(0, kept));
        reading.description.replace(kept, std::string::npos, "…");
    }
    return reading;
}

} // namespace skills
