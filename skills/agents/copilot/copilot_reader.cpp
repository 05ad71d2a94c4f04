#include "skills/agents/copilot/copilot_reader.h"

namespace skills::copilot {
namespace {

constexpr std::size_t longestName = 64;
constexpr std::size_t longestDescription = 1024; // UTF-16 units

struct Parts {
    std::string_view yaml;
    std::size_t bodyBegin = 0;
};

bool isFence(const Line& line)
{
    return trimmedEnd(line.text) == "---";
}

std::optional<Parts> splitAtFences(std::string_view text)
{
    Line line = lineAt(text, 0);
    if (line.text.starts_with(byteOrderMark))
        line.text.remove_prefix(byteOrderMark.size());
    if (!isFence(line))
        return std::nullopt;
    for (const std::size_t yamlBegin = line.next; line.next < text.size();) {
        line = lineAt(text, line.next);
        if (!isFence(line))
            continue;
        // Blank lines go with the fence.
        const std::size_t firstWord = text.size() - trimmedStart(text.substr(line.next)).size();
        return Parts{Span{yamlBegin, line.begin}.of(text),
                     std::max(line.next, lineAt(text, firstWord).begin)};
    }
    return std::nullopt;
}

// The last line break is not given to the parser, which only a block scalar at the very end shows.
std::shared_ptr<const YamlDocument> parseFields(const SkillDocument& document, std::string_view yaml)
{
    auto parsed = document.parse(yaml);
    const std::vector<YamlEntry>& entries = parsed->root.entries;
    if (entries.empty() || !entries.back().value.isBlockScalar() ||
        !entries.back().value.text.ends_with('\n'))
        return parsed;
    yaml.remove_suffix(yaml.ends_with("\r\n") ? 2 : 1);
    return document.parse(yaml);
}

bool isText(const YamlNode& node)
{
    // To its parser, digits after a leading zero are no number.
    const bool isZeroPadded =
        node.text.size() > 1 && node.text.front() == '0' && std::ranges::all_of(node.text, isAsciiDigit);
    return node.type() == YamlNode::Type::String || isZeroPadded;
}

bool hasRightType(const YamlEntry& field, SkillKind kind)
{
    const std::string_view key = field.key.text;
    const YamlNode& value = field.value;
    if (key == "name" || key == "description")
        return isText(value);
    if (key == "argument-hint")
        return isText(value) || value.type() == YamlNode::Type::Null;
    if (key == "allowed-tools")
        return value.isList() ? std::ranges::all_of(value.items, isText) : isText(value);
    if (key == "disable-model-invocation" || (key == "user-invocable" && kind != SkillKind::Command))
        return value.type() == YamlNode::Type::Boolean;
    return true;
}

bool isSound(const YamlDocument& yaml, SkillKind kind)
{
    return !yaml.error && !yaml.duplicate &&
           std::ranges::all_of(yaml.root.entries,
                               [&](const YamlEntry& field) { return hasRightType(field, kind); });
}

std::string hyphenated(std::string_view name)
{
    return contains(name, ' ') ? replaced(collapsed(name), " ", "-") : std::string(name);
}

bool isValidName(std::string_view name)
{
    return !name.empty() && name.size() <= longestName && isAsciiAlphanumeric(name.front()) &&
           leadingName(name, "-_.:") == name;
}

/// The first three lines that are neither blank nor headings.
std::string descriptionFrom(std::string_view body)
{
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; at < body.size() && lines.size() < 3;) {
        const Line line = lineAt(body, at);
        if (const std::string_view text = trimmed(line.text); !text.empty() && !text.starts_with('#'))
            lines.push_back(text);
        at = line.next;
    }
    const std::string whole = joined(lines, " ");
    return std::string(firstUtf16Units(whole, longestDescription));
}

} // namespace

Reading read(const SkillSource& source)
{
    const std::string_view text = source.document.text();
    const std::optional<Parts> parts = splitAtFences(text);
    // A command needs no frontmatter, but one that is begun must be right.
    if (!parts && (source.kind != SkillKind::Command || trimmedStart(text).starts_with("---")))
        return {};
    const auto [frontmatter, bodyBegin] = parts.value_or(Parts{});
    const auto yaml = parseFields(source.document, frontmatter);
    if (!isSound(*yaml, source.kind))
        return {};

    Reading reading{.loaded = true, .bodyBegin = bodyBegin};
    const std::optional<std::string_view> declared = yaml->root.scalar("name");
    std::string name = hyphenated(declared.value_or(source.folderName));
    if (!isValidName(name))
        return {};
    if (declared) {
        reading.name = std::move(name);
        reading.declaredName = *declared;
    }

    const std::optional<std::string_view> description = yaml->root.scalar("description");
    reading.description = description ? std::string(*description) : descriptionFrom(text.substr(bodyBegin));
    reading.descriptionIsMadeUp = !description;
    if (reading.description.size() > longestDescription &&
        utf16Length(reading.description) > longestDescription)
        return {};

    if (equalIgnoringAsciiCase(yaml->root.scalar("disable-model-invocation").value_or(""), "true"))
        reading.visibility = Reading::Visibility::Hidden;
    return reading;
}

std::string skillName(const Reading& reading, std::string_view folderName)
{
    return reading.name.empty() ? hyphenated(folderName) : reading.name;
}

} // namespace skills::copilot
