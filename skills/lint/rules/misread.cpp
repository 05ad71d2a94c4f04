// Valid YAML that does not say what its author meant.

#include "skills/document/fields.h"
#include "skills/formats/yaml/yaml_spelling.h"
#include "skills/lint/raw_value.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule valueCutAtHash{
    "value-cut-at-hash",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "In an unquoted value, a space and # start a comment, so the rest is lost. Quote the value."),
    QT_TRANSLATE_NOOP("Tr", "Put the whole value in quotes."),
    {Example::Fields, "description: Reports to #releases each night"}};
constexpr Rule valueLosesFirstWord{
    "value-loses-first-word",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "An unquoted value starts with & or !, so YAML takes its first word for an "
                            "anchor or a tag. Quote the value."),
    QT_TRANSLATE_NOOP("Tr", "Put the whole value in quotes."),
    {Example::Fields, "description: !important checks before a release"}};
constexpr Rule valueNotText{
    "value-not-text",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The name or description reads as a number, a boolean, a list or a map. Some "
                            "agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Put the whole value in quotes."),
    {Example::Fields, "description: [draft]"}};
constexpr Rule dashesInFrontmatter{
    "dashes-in-frontmatter",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "Some agents end the frontmatter at the first --- anywhere, even inside a value "
                            "or a comment; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Use fewer dashes, or write one as \\x2d inside double quotes."),
    {Example::Fields, "description: Sums up logs --- use when asked"}};
constexpr Rule flagSpelling{
    "flag-spelling",
    Severity::Warning,
    QT_TRANSLATE_NOOP(
        "Tr", "disable-model-invocation is true in a spelling that only some agents take. Others need the "
              "bare word true; the finding names them. It is an error where one skips the skill for it."),
    QT_TRANSLATE_NOOP("Tr", "Write true, without quotes."),
    {Example::Fields, "disable-model-invocation: yes"}};

Defect needsQuotes(const Rule& rule, const YamlEntry& entry, const QString& cause, const TextEdit& edit)
{
    return {&rule,
            edit.span,
            cause,
            Tr::tr("Put the whole value in quotes."),
            Defect::Standing::Tolerated,
            {edit},
            Defect::Repair::Safe,
            Tr::tr("Quote"),
            entry.key.text};
}

std::optional<Defect> findLostWords(const SkillDocument& document, const YamlEntry& entry, const Field& field)
{
    const std::string_view yaml = document.yamlText();
    const YamlNode& value = entry.value;
    if (!value.isScalar() || value.style != YamlNode::Style::Plain || value.isAlias ||
        document.fields().style == YamlNode::Style::Flow)
        return std::nullopt;
    const std::size_t column = entry.key.span.begin - lineAt(yaml, entry.key.span.begin).begin;
    const bool isStrayAnchor = !value.anchor.empty() && !holds(document.yaml().usedAnchors, value.anchor);
    if (isStrayAnchor || value.tag.starts_with('!')) {
        return needsQuotes(valueLosesFirstWord, entry,
                           Tr::tr("YAML takes the first word, “%1”, for an anchor or a tag.")
                               .arg(excerpt(trimmed(Span{value.span.begin, value.contentBegin}.of(yaml)))),
                           quoteRawValue(yaml, rawValueSpan(yaml, value.span.begin, column)));
    }
    const std::string_view rest = Span{value.span.end, lineAt(yaml, value.span.end).end()}.of(yaml);
    const std::string_view comment = trimmed(rest);
    if (!comment.starts_with('#') || isRealComment(value.text, rest.substr(0, rest.find('#')), comment))
        return std::nullopt;
    // In a short field or an empty value, "# words" is likely a real comment; only "#word" is taken for text.
    const bool isProse = field.type == Field::Type::Paragraph;
    if (field.key == "name" || !field.choices.empty() ||
        ((!isProse || value.text.empty()) && comment.starts_with("# ")))
        return std::nullopt;
    const std::size_t begin = value.text.empty() ? spanWithin(yaml, comment).begin : value.contentBegin;
    return needsQuotes(
        valueCutAtHash, entry,
        Tr::tr("YAML takes “%1” for a comment, so the value ends before the #.").arg(excerpt(comment, 40)),
        quoteRawValue(yaml, rawValueSpan(yaml, begin, column)));
}

std::optional<Defect> findNonText(std::string_view yaml, const YamlEntry& entry)
{
    const YamlNode& value = entry.value;
    if (value.type() == YamlNode::Type::String || value.type() == YamlNode::Type::Null)
        return std::nullopt;
    const QString key = toQString(entry.key.text);
    const QString cause = value.isList() ? Tr::tr("YAML reads the %1 as a list, not as text.")
                          : value.isMap()
                              ? Tr::tr("YAML reads the %1 as a map, not as text.")
                              : Tr::tr("YAML reads the %1 as a number or a boolean, not as text.");
    Defect defect = needsQuotes(valueNotText, entry, cause.arg(key), quoteRawValue(yaml, value.span));
    if (!value.isScalar())
        defect.standing = Defect::Standing::BreaksSpecification;
    if (value.isList() && value.style == YamlNode::Style::Block) {
        std::vector<std::string_view> items;
        for (const YamlNode& item : value.items)
            items.push_back(item.isScalar() ? std::string_view(item.text) : item.span.of(yaml));
        defect.edits = {{{entry.key.span.end, value.span.end}, ": " + spellInline(joined(items, " "))}};
        defect.remedy = Tr::tr("Write it as one text.");
        defect.repair = Defect::Repair::Likely;
        defect.fixTitle = Tr::tr("Join");
    }
    return defect;
}

const YamlNode* scalarAround(const YamlNode& node, std::size_t offset)
{
    if (!node.span.contains(offset) || node.isAlias)
        return nullptr;
    if (node.isScalar())
        return &node;
    for (const YamlNode& item : node.items) {
        if (const YamlNode* found = scalarAround(item, offset))
            return found;
    }
    for (const YamlEntry& entry : node.entries) {
        if (const YamlNode* found = scalarAround(entry.value, offset))
            return found;
    }
    return nullptr;
}

std::optional<Defect> findDashes(const SkillDocument& document)
{
    const std::string_view yaml = document.yamlText();
    const std::size_t at = yaml.find("---");
    if (at == std::string_view::npos)
        return std::nullopt;
    Defect defect{
        &dashesInFrontmatter,
        {at, at + 3},
        Tr::tr("Three dashes (---) stand inside the frontmatter, where some take them for its end."),
        Tr::tr("Use fewer dashes, or escape one inside double quotes.")};
    if (const YamlNode* value = scalarAround(document.fields(), at)) {
        defect.edits = {{{value->contentBegin, value->span.end},
                         spellInline(value->text, YamlNode::Style::DoubleQuoted)}};
        defect.repair = Defect::Repair::Safe;
        defect.fixTitle = Tr::tr("Escape");
    } else {
        const Span rest{at, lineAt(yaml, at).end()};
        defect.edits = {{rest, replaced(rest.of(yaml), "-", "=")}};
    }
    for (const YamlEntry& entry : document.fields().entries) {
        if (entry.span().contains(at))
            defect.field = entry.key.text;
    }
    return defect;
}

std::optional<Defect> findMisspeltFlag(const YamlNode& fields)
{
    constexpr std::string_view key = "disable-model-invocation";
    const YamlNode* value = fields.value(key);
    if (!flagValue(fields, key).value_or(false) || value->type() == YamlNode::Type::Boolean)
        return std::nullopt;
    return Defect{&flagSpelling,
                  value->span,
                  Tr::tr("The value is not the plain boolean true."),
                  Tr::tr("Write true, without quotes."),
                  Defect::Standing::Tolerated,
                  {{value->span, "true"}},
                  Defect::Repair::Safe,
                  Tr::tr("Write true"),
                  std::string(key)};
}

std::optional<Defect> findMisreading(const SkillDocument& document, const SkillLocation& location)
{
    for (const YamlEntry& entry : document.fields().entries) {
        const Field* field = findField(entry.key.text);
        if (field == nullptr || !field->holdsText())
            continue;
        if (auto defect = findLostWords(document, entry, *field))
            return inFile(document, defect);
        if (!field->required)
            continue;
        if (auto defect = findNonText(document.yamlText(), entry))
            return inFile(document, defect);
    }
    if (auto defect = findDashes(document))
        return inFile(document, defect);
    return location.facts().isPortable ? inFile(document, findMisspeltFlag(document.fields())) : std::nullopt;
}

} // namespace

const RuleFamily& misreadRules()
{
    static const RuleFamily family{
        {&valueCutAtHash, &valueLosesFirstWord, &valueNotText, &dashesInFrontmatter, &flagSpelling},
        findMisreading};
    return family;
}

} // namespace skills
