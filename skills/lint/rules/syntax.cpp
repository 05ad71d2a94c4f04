// YAML that does not parse. The parser says where it gave up; these rules find the slip that led there,
// by trying the usual mends until one makes the entry parse.

#include "skills/document/fields.h"
#include "skills/lint/raw_value.h"
#include "skills/lint/rules.h"

#include <QRegularExpression>

namespace skills {
namespace {

constexpr Rule yamlSyntax{
    "yaml-syntax",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The frontmatter is not valid YAML, or not a map. Some agents skip the skill, "
                            "and others try a repair of their own; the finding names those that it harms."),
    QT_TRANSLATE_NOOP("Tr", "Mend the YAML at the place that the finding gives."),
    {Example::Fields, "triggers: [logs, digest"}};
constexpr Rule yamlLimit{
    "yaml-limit",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr",
                      "The frontmatter is too large, nests too deeply, or its aliases expand too far for "
                      "Skill Studio to check it. Agents have other limits, and may still load the skill."),
    QT_TRANSLATE_NOOP("Tr", "Keep the frontmatter to a few flat fields."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "Aliases that each repeat the one before nine times.")}};
constexpr Rule yamlTab{
    "yaml-tab",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A line is indented with a tab, which YAML forbids. Some agents skip such a "
                            "skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Indent with spaces."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A line under “metadata:” that starts with a tab.")}};
constexpr Rule yamlColon{
    "yaml-colon",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "A key is followed by a full-width colon, or by a colon with no space, so it is not a key."),
    QT_TRANSLATE_NOOP("Tr", "Write “key: value”."),
    {Example::File, "---\nname: demo\ndescription：整理日志\n---"}};
constexpr Rule yamlUnquoted{
    "yaml-unquoted",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "A value holds a colon before a space or a control character, starts with a sign that YAML "
              "reserves, or has stray quotes. Some agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Put the whole value in quotes."),
    {Example::Fields, "description: Sums up logs. Use when: asked"}};
constexpr Rule yamlIndent{
    "yaml-indent",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A value goes on over further lines that are not indented."),
    QT_TRANSLATE_NOOP("Tr", "Indent the further lines."),
    {Example::Fields, "description: Sums up logs\nwhen asked what changed."}};
constexpr Rule yamlDuplicateKey{
    "yaml-duplicate-key",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "A key stands twice in one map. Some agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Keep one of the two."),
    {Example::Fields, "license: MIT\nlicense: Apache-2.0"}};

/// The length of `key:` and its blanks at the start of a line, or 0.
std::size_t keyLength(std::string_view line)
{
    static const QRegularExpression key(R"(^("[\w .-]+"|'[\w .-]+'|\w[\w.-]*+) *:([ \t]+|$))");
    return static_cast<std::size_t>(key.match(toQString(line.substr(0, 200))).capturedLength());
}

/// The broken entry: a top-level key's line and all lines up to the next key.
class BrokenEntry {
public:
    BrokenEntry(std::string_view yaml, std::size_t errorOffset) : yaml_(yaml)
    {
        std::vector<std::size_t> starts{0};
        for (const Line& line : linesOf(yaml)) {
            if (line.begin > 0 && line.begin <= errorOffset && keyLength(line.text) > 0)
                starts.push_back(line.begin);
        }
        // An unclosed quote or bracket is noticed only entries later.
        const auto firstBroken = std::ranges::partition_point(
            starts, [&](std::size_t at) { return !parseYaml(yaml.substr(0, at)).error; });
        for (std::size_t at = *std::prev(firstBroken); at < yaml.size(); at = lines_.back().next) {
            const Line line = lineAt(yaml, at);
            if (!lines_.empty() && keyLength(line.text) > 0)
                break;
            lines_.push_back(line);
        }
        if (const std::size_t length = keyLength(lines_.front().text); length > 0)
            key_ = trimmed(lines_.front().text.substr(0, lines_.front().text.rfind(':', length - 1)));
    }

    const std::vector<Line>& lines() const { return lines_; }
    std::string key() const { return std::string(key_); }
    Span span() const { return {lines_.front().begin, lines_.back().end()}; }
    bool holdsText() const { return findField(key_) != nullptr && findField(key_)->holdsText(); }

    /// Whether the YAML up to `end` parses once the edits are made.
    bool isMendedBy(const TextEdits& edits, std::size_t end) const
    {
        return !edits.empty() && !parseYaml(applyEdits(yaml_.substr(0, end), edits)).error;
    }

private:
    std::string_view yaml_;
    std::vector<Line> lines_;
    std::string_view key_;
};

Defect brokenYaml(const Rule& rule, Span span, const QString& cause, const QString& remedy,
                  TextEdits edits = {}, const QString& fixTitle = {})
{
    return {&rule,
            span,
            cause,
            remedy,
            Defect::Standing::BreaksSpecification,
            std::move(edits),
            fixTitle.isEmpty() ? Defect::Repair::StandIn : Defect::Repair::Safe,
            fixTitle};
}

std::optional<Defect> findBadColons(std::string_view yaml)
{
    TextEdits edits;
    for (const Line& line : linesOf(yaml)) {
        const std::size_t colon = std::min(line.text.find(':'), line.text.find("："));
        if (colon == std::string_view::npos || findField(line.text.substr(0, colon)) == nullptr ||
            keyLength(line.text) > 0)
            continue;
        const std::string_view value =
            trimmedStart(line.text.substr(colon + (line.text[colon] == ':' ? 1 : 3)));
        edits.push_back({{line.begin + colon, spanWithin(yaml, value).begin}, value.empty() ? ":" : ": "});
    }
    if (edits.empty())
        return std::nullopt;
    const QString cause = yaml[edits[0].span.begin] == ':'
                              ? Tr::tr("No plain space follows the colon after the key.")
                              : Tr::tr("The colon after the key is a full-width “：”.");
    return brokenYaml(yamlColon, edits[0].span, cause, Tr::tr("Write “key: value”."), edits,
                      Tr::tr("Mend the colon"));
}

/// Colour codes come with text copied from a terminal. One in front of a key hides the whole field.
std::optional<Defect> findColourCodes(std::string_view yaml)
{
    TextEdits edits;
    for (std::size_t at = yaml.find("\x1b["); at != std::string_view::npos; at = yaml.find("\x1b[", at + 1)) {
        if (const std::size_t last = yaml.find_first_not_of("0123456789;", at + 2);
            last != std::string_view::npos && yaml[last] == 'm')
            edits.push_back({{at, last + 1}, ""});
    }
    if (edits.empty())
        return std::nullopt;
    Defect defect = brokenYaml(yamlSyntax, edits[0].span,
                               Tr::tr("The frontmatter holds a terminal's colour codes, which YAML forbids."),
                               Tr::tr("Remove them."), edits, Tr::tr("Remove"));
    defect.repair = Defect::Repair::Likely;
    return defect;
}

std::optional<Defect> findTabIndents(const BrokenEntry& entry)
{
    // Each tab becomes the indent that the entry's other lines use, or else two spaces.
    const auto spaced = std::ranges::find_if(
        entry.lines(), [](const Line& line) { return line.text.starts_with(' ') && !line.isBlank(); });
    const std::string step(spaced != entry.lines().end() ? spaced->text.find_first_not_of(' ') : 2, ' ');
    TextEdits edits;
    for (const Line& line : entry.lines()) {
        const std::string_view indent = line.text.substr(0, line.indent());
        if (contains(indent, '\t'))
            edits.push_back({{line.begin, line.begin + indent.size()}, replaced(indent, "\t", step)});
    }
    if (edits.empty() ||
        !std::ranges::any_of(entry.lines(), [](const Line& line) { return line.text.starts_with('\t'); }))
        return std::nullopt;
    return brokenYaml(yamlTab, edits[0].span, Tr::tr("The line is indented with a tab, which YAML forbids."),
                      Tr::tr("Indent with spaces."), edits, Tr::tr("Use spaces"));
}

Defect unindentedLines(Span span, TextEdits edits)
{
    return brokenYaml(yamlIndent, span, Tr::tr("The value goes on in a line that is not indented."),
                      Tr::tr("Indent its further lines."), std::move(edits), Tr::tr("Indent"));
}

std::optional<Defect> findUnindentedLines(const BrokenEntry& entry)
{
    TextEdits edits;
    for (const Line& line : std::span(entry.lines()).subspan(1)) {
        if (line.indent() == 0 && !line.isBlank() && !line.text.starts_with('#'))
            edits.push_back({{line.begin, line.begin}, "  "});
    }
    if (!entry.holdsText() || !entry.isMendedBy(edits, entry.span().end))
        return std::nullopt;
    return unindentedLines(edits[0].span, edits);
}

/// Replaces each character that YAML forbids in a file by a space.
TextEdits blankControlCharacters(std::string_view text)
{
    TextEdits edits;
    for (const Utf8Character c : Utf8Characters(text)) {
        const bool isBlankOrBreak = c.code == '\t' || c.code == '\n' || c.code == '\r' || c.code == 0x85;
        const bool isControl = QChar::category(c.code) == QChar::Other_Control;
        if ((isControl && !isBlankOrBreak) || c.code == 0xfffe || c.code == 0xffff)
            edits.push_back({spanWithin(text, c.bytes), " "});
    }
    return edits;
}

QString whyValueNeedsQuotes(std::string_view value)
{
    if (!blankControlCharacters(value).empty())
        return Tr::tr(
            "The value holds a control character, which YAML takes only as an escape inside double quotes.");
    if (contains("\"'", value.front()))
        return contains(value, '\\')
                   ? Tr::tr("A backslash or a quote inside the quoted value is not valid YAML.")
                   : Tr::tr("The quotes in the value do not pair up as YAML needs.");
    if (contains("[]{}*&!@`%-?|>,", value.front()))
        return Tr::tr("The value starts with “%1”, which means something else in YAML.").arg(value.front());
    return Tr::tr(
        "The unquoted value holds a colon before a space or a line's end, which YAML takes for a key.");
}

/// A further line that reads as a key of its own is wrongly indented, and no part of the value.
bool swallowsKey(std::string_view value)
{
    return std::ranges::any_of(linesOf(value), [](const Line& line) {
        const std::string_view text = trimmed(line.text);
        return line.begin > 0 && keyLength(text) > 0 && asciiLower(text.front()) == text.front();
    });
}

std::optional<Defect> findUnquotedValue(std::string_view yaml, const BrokenEntry& entry,
                                        std::size_t errorOffset)
{
    constexpr int mostTries = 24;
    int tries = 0;
    for (auto line = entry.lines().rbegin(); line != entry.lines().rend() && tries < mostTries; ++line) {
        std::size_t column = line->indent();
        const std::size_t dash = line->text.substr(column).starts_with("- ") ? 2 : 0;
        const std::size_t key = keyLength(line->text.substr(column + dash));
        const std::size_t begin = line->begin + column + dash + key;
        if (key > 0)
            column += dash;
        if (line->begin > errorOffset || dash + key == 0)
            continue;
        const Span span = rawValueSpan(yaml, begin, column);
        const std::string_view value = trimmedStart(span.of(yaml));
        if (value.empty() || swallowsKey(span.of(yaml)) || (begin == line->end() && !entry.holdsText()))
            continue;
        const bool isOpenCollection =
            contains("[{", value.front()) && !entry.holdsText() &&
            (!contains(value, value.front() == '[' ? ']' : '}') || contains(value, ','));
        const bool isBlockHeader = contains("|>", value.front()) && lineAt(value, 0).text.size() <= 3;
        ++tries;
        const TextEdit edit = quoteRawValue(yaml, spanWithin(yaml, value));
        if (!isOpenCollection && !isBlockHeader && entry.isMendedBy({edit}, span.end) &&
            parseYaml(yaml.substr(0, span.end)).error) {
            Defect defect = brokenYaml(yamlUnquoted, edit.span, whyValueNeedsQuotes(value),
                                       Tr::tr("Put the whole value in quotes."), {edit}, Tr::tr("Quote"));
            if (!blankControlCharacters(value).empty())
                defect.remedy = Tr::tr("Remove it, or quote the value and escape it.");
            // An opening quote that is never closed may or may not be meant as text.
            if (contains("\"'", value.front()) && std::ranges::count(value, value.front()) == 1)
                defect.repair = Defect::Repair::Likely;
            return defect;
        }
    }
    return std::nullopt;
}

Defect describeUnknownError(std::string_view yaml, const BrokenEntry& entry, const YamlError& error)
{
    const std::size_t at = entry.span().contains(error.offset) ? error.offset : entry.span().begin;
    const Span span{at, lineAt(yaml, at).end()};
    if (error.kind == YamlError::Kind::ControlCharacter) {
        return brokenYaml(yamlSyntax, span,
                          Tr::tr("The frontmatter holds a control character, which YAML forbids."),
                          Tr::tr("Remove it."), blankControlCharacters(yaml));
    }
    Defect defect =
        brokenYaml(yamlSyntax, span, Tr::tr("The frontmatter is not valid YAML: %1.").arg(error.problem), {});
    if (!entry.key().empty()) {
        const Span value{entry.span().begin + keyLength(entry.lines().front().text), entry.span().end};
        defect.edits = {{value, ' ' + (entry.holdsText() ? quoteRawValue(yaml, value).text : "{}")}};
    }
    return defect;
}

std::optional<Defect> diagnose(std::string_view yaml, const YamlDocument& parsed)
{
    if (parsed.error && parsed.error->kind == YamlError::Kind::Limit) {
        Defect defect =
            brokenYaml(yamlLimit, {parsed.error->offset, parsed.error->offset},
                       Tr::tr("Skill Studio does not check this frontmatter: %1.").arg(parsed.error->problem),
                       Tr::tr("The limit is its own; agents may still load the skill."));
        defect.isOwnLimit = true;
        return defect;
    }
    if (parsed.error) {
        if (auto defect = findColourCodes(yaml))
            return defect;
    }
    if (parsed.error || !parsed.root.isMap()) {
        if (auto defect = findBadColons(yaml))
            return defect;
    }
    if (parsed.error) {
        const BrokenEntry entry(yaml, parsed.error->offset);
        auto defect = findTabIndents(entry);
        if (!defect)
            defect = findUnquotedValue(yaml, entry, parsed.error->offset);
        if (!defect)
            defect = findUnindentedLines(entry);
        if (!defect)
            defect = describeUnknownError(yaml, entry, *parsed.error);
        defect->field = entry.key();
        return defect;
    }
    if (!parsed.root.isMap() && parsed.root.type() != YamlNode::Type::Null)
        return brokenYaml(yamlSyntax, parsed.root.span,
                          Tr::tr("The frontmatter is not a map of “key: value” lines."), {});
    if (const auto at = parsed.underIndentedLine) {
        const std::string indent(lineAt(yaml, *at - 1).indent() + 2, ' ');
        return unindentedLines(lineAt(yaml, *at).span(), {{{*at, *at}, indent}});
    }
    if (const auto& earlier = parsed.duplicate) {
        const Line first = lineAt(yaml, earlier->span().begin);
        const bool ownsLines = first.begin + first.indent() == earlier->span().begin;
        Defect defect = brokenYaml(yamlDuplicateKey, earlier->key.span,
                                   Tr::tr("The key “%1” is a duplicate: it stands again further down.")
                                       .arg(excerpt(earlier->key.text)),
                                   Tr::tr("Keep one of them."), {}, Tr::tr("Keep the last"));
        if (ownsLines)
            defect.edits = {{{first.begin, lineAt(yaml, earlier->span().end).next}, ""}};
        defect.repair = Defect::Repair::Likely;
        defect.field = earlier->key.text;
        return defect;
    }
    return std::nullopt;
}

std::optional<Defect> findSyntaxDefect(const SkillDocument& document, const SkillLocation& /*location*/)
{
    return inFile(document, diagnose(document.yamlText(), document.yaml()));
}

} // namespace

const RuleFamily& syntaxRules()
{
    static const RuleFamily family{
        {&yamlSyntax, &yamlLimit, &yamlTab, &yamlColon, &yamlUnquoted, &yamlIndent, &yamlDuplicateKey},
        findSyntaxDefect};
    return family;
}

} // namespace skills
