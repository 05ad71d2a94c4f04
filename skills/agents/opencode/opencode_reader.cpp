#include "skills/agents/opencode/opencode_reader.h"

#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

struct Matter {
    std::string_view yaml;
    std::size_t bodyBegin = 0;
    bool canBeRepaired = false;
};

/// Cuts the frontmatter out as the gray-matter library does. One that is never closed runs to the end.
std::optional<Matter> findMatter(std::string_view text)
{
    const std::size_t opener = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    const std::size_t lineEnd = text.find('\n');
    if (!text.substr(opener).starts_with("---") || lineEnd == std::string_view::npos)
        return std::nullopt;
    const std::string_view language = trimmed(Span{opener + 3, lineEnd}.of(text));
    if (!holds(std::array{"", "yaml", "yml", "json"}, asciiLower(language)))
        return std::nullopt;
    const std::size_t closer = text.find("\n---", lineEnd);
    if (closer == std::string_view::npos)
        return Matter{text.substr(lineEnd + 1), text.size()};
    return Matter{Span{lineEnd + 1, closer + 1}.of(text), closer + 4,
                  text.starts_with("---\n") || text.starts_with("---\r\n")};
}

/// To its js-yaml a tab is not a mistake, but no indent either.
std::string withoutLeadingTabs(std::string_view yaml)
{
    std::string text;
    for (const Line& line : linesOf(yaml))
        text.append(line.text.substr(line.text.starts_with('\t') ? line.indent() : 0)).append("\n");
    return text;
}

/// OpenCode's repair: each unquoted value at the top that holds a colon becomes a block of text.
std::string withColonsInBlocks(std::string_view yaml)
{
    std::string text;
    for (const Line& line : linesOf(yaml)) {
        const std::string_view key = leadingName(line.text, "_");
        const std::string_view rest = trimmedStart(line.text.substr(key.size()));
        const bool isField = !key.empty() && !isAsciiDigit(key.front()) && rest.starts_with(':');
        const std::string_view value = isField ? trimmed(rest.substr(1)) : "";
        if (contains(value, ':') && !contains("\"'", value.front()))
            text.append(key).append(": |-\n  ").append(value);
        else
            text.append(line.text);
        text += '\n';
    }
    return text;
}

/// Null where js-yaml throws.
std::shared_ptr<const YamlDocument> parseMatter(const SkillDocument& document, std::string_view yaml)
{
    auto parsed = parseAsYaml12(document, yaml, false);
    if (parsed->error && contains(yaml, '\t'))
        parsed = parseAsYaml12(document, withoutLeadingTabs(yaml), false);
    return parsed->error || parsed->duplicate || parsed->hasCustomTag ? nullptr : parsed;
}

} // namespace

Reading readAsOpenCode(const SkillDocument& document)
{
    const std::optional<Matter> matter = findMatter(document.text());
    if (!matter)
        return {};
    auto yaml = parseMatter(document, matter->yaml);
    if (yaml == nullptr && matter->canBeRepaired)
        yaml = parseMatter(document, withColonsInBlocks(matter->yaml));
    if (yaml == nullptr)
        return {};
    const auto name = jsYamlString(yaml->root, "name");
    const auto description = jsYamlString(yaml->root, "description");
    if (!name || (!description && yaml->root.entry("description") != nullptr))
        return {};
    return {.loaded = true,
            .name = std::string(*name),
            .declaredName = std::string(*name),
            .description = std::string(description.value_or("")),
            .visibility = description ? Reading::Visibility::Listed : Reading::Visibility::Hidden,
            .bodyBegin = matter->bodyBegin};
}

} // namespace skills
