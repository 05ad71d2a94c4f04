#include "skills/agents/codex/codex_reader.h"

#include "skills/formats/yaml/yaml_edit.h"

namespace skills {
namespace {

constexpr std::size_t longestCodexName = 64;

std::optional<std::string_view> codexFrontmatter(std::string_view text)
{
    std::size_t begin = 0;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t next = std::min(text.find('\n', at), text.size() - 1) + 1;
        const bool isFence = trimmed(Span{at, next}.of(text)) == "---";
        if (at == 0 && !isFence)
            break;
        if (at > 0 && isFence)
            return Span{begin, at}.of(text);
        begin = at == 0 ? next : begin;
        at = next;
    }
    return std::nullopt;
}

/// Whether the YAML fills the record that Codex reads it into.
bool fitsRecord(const YamlDocument& yaml)
{
    if (yaml.error || !yaml.root.isMap())
        return false;
    return std::ranges::all_of(yaml.root.entries, [&](const YamlEntry& entry) {
        const std::string& key = entry.key.text;
        if (key != "name" && key != "description" && key != "metadata")
            return true;
        const bool isEmpty = entry.value.isScalar() && entry.value.span.empty();
        return yaml.root.entry(key) == &entry &&
               (key == "metadata" ? entry.value.isMap() || isEmpty : entry.value.isScalar());
    });
}

std::string withQuotedScalar(std::string_view line)
{
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.substr(colon + 1).find_first_of(" \t") != 0)
        return std::string(line);
    const std::string_view rest = line.substr(colon + 1);
    const std::string_view value = trimmed(rest.substr(0, std::min(rest.find(" #"), rest.find("\t#"))));
    if (value.empty() || contains("\"'", value.front()))
        return std::string(line);
    const bool hasColon = contains(value, ": ") || contains(value, ":\t");
    if (!hasColon && !(contains("[{@`", value.front()) && parseYaml(value).error))
        return std::string(line);
    return applyEdits(line, {{spanWithin(line, value), '\'' + replaced(value, "'", "''") + '\''}});
}

std::string withQuotedScalars(std::string_view yaml)
{
    std::string repaired;
    std::optional<std::size_t> blockIndent;
    for (const Line& line : linesOf(yaml)) {
        if (blockIndent && !line.isBlank() && line.indent() <= *blockIndent)
            blockIndent.reset();
        const std::size_t colon = line.text.find(": ");
        if (!blockIndent && colon != std::string_view::npos &&
            trimmed(line.text.substr(colon + 1)).find_first_of("|>") == 0)
            blockIndent = line.indent();
        repaired.append(blockIndent ? std::string(line.text) : withQuotedScalar(line.text)).append("\n");
    }
    return repaired;
}

bool forbidsImplicitUse(std::string_view card)
{
    if (card.empty())
        return false;
    const YamlDocument yaml =
        parseYaml(card.substr(card.starts_with(byteOrderMark) ? byteOrderMark.size() : 0));
    const YamlNode* flag = findYamlValue(yaml.root, {"policy", "allow_implicit_invocation"});
    return flag != nullptr && flag->type() == YamlNode::Type::Boolean && asciiLower(flag->text) == "false";
}

} // namespace

Reading readAsCodex(const SkillSource& source)
{
    const auto frontmatter = codexFrontmatter(source.document.text());
    if (!frontmatter || !source.document.wasValidUtf8())
        return {};
    auto yaml = source.document.parse(*frontmatter);
    if (!fitsRecord(*yaml))
        yaml = source.document.parse(withQuotedScalars(*frontmatter));
    if (!fitsRecord(*yaml))
        return {};

    Reading reading;
    reading.name = reading.declaredName = collapsed(yaml->root.scalar("name").value_or(""));
    reading.description = collapsed(yaml->root.scalar("description").value_or(""));
    reading.loaded =
        !reading.description.empty() &&
        characterCount(reading.name.empty() ? source.folderName : reading.name) <= longestCodexName;
    if (forbidsImplicitUse(source.card))
        reading.visibility = Reading::Visibility::Hidden;
    return reading;
}

} // namespace skills
