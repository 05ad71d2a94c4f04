#include "skills/agents/gemini/gemini_reader.h"

#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

/// Where the next line begins, if a fence stands at `at`: three dashes, and blanks at most.
std::optional<std::size_t> afterFence(std::string_view text, std::size_t at)
{
    if (!text.substr(at).starts_with("---"))
        return std::nullopt;
    const std::size_t end = text.find_first_not_of(" \t", at + 3);
    if (end == std::string_view::npos)
        return text.size();
    if (text[end] == '\n' || text.substr(end).starts_with("\r\n"))
        return text.find('\n', end) + 1;
    return std::nullopt;
}

/// A line as the fallback sees it, which knows no YAML.
struct LooseLine {
    explicit LooseLine(std::string_view line)
        : indent(Line{line}.indent()), text(trimmed(line)), isBlank(indent == line.size())
    {
        const std::string_view word = leadingName(line.substr(indent), "_-");
        const std::size_t colon = line.find_first_not_of(" \t", indent + word.size());
        if (!word.empty() && colon != std::string_view::npos && line[colon] == ':') {
            key = asciiLower(word);
            value = trimmed(line.substr(colon + 1));
        }
    }

    bool continues(const LooseLine& first) const
    {
        const bool isNextKey =
            key == "name" || key == "description" || (!key.empty() && indent <= first.indent);
        return !isBlank && !isNextKey && !text.starts_with('#');
    }

    std::size_t indent;
    std::string_view text;
    bool isBlank;
    std::string key; // in lower case; empty if it has none
    std::string_view value;
};

std::string withoutOuterQuotes(std::string_view text)
{
    const bool isQuoted = text.size() >= 2 && text.front() == text.back() && contains("\"'", text.front());
    return std::string(isQuoted ? text.substr(1, text.size() - 2) : text);
}

ScannedFields scanLooseLines(std::string_view yaml)
{
    std::vector<LooseLine> lines;
    for (const std::string_view line : split(yaml, '\n'))
        lines.emplace_back(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0)));
    ScannedFields fields;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const LooseLine& line = lines[i];
        if (line.key == "name")
            fields.name = withoutOuterQuotes(line.value);
        if (line.key != "description")
            continue;
        std::vector<std::string_view> parts;
        if (!holds(std::array{">", ">-", ">+", "|", "|-", "|+"}, line.value))
            parts.push_back(line.value);
        while (i + 1 < lines.size() && lines[i + 1].continues(line))
            parts.push_back(lines[++i].text);
        std::erase(parts, "");
        fields.description = withoutOuterQuotes(joined(parts, " "));
    }
    return fields;
}

ScannedFields readFields(const SkillDocument& document, std::string_view frontmatter)
{
    const auto yaml = parseAsYaml12(document, frontmatter, false);
    const auto name = jsYamlString(yaml->root, "name");
    const auto description = jsYamlString(yaml->root, "description");
    if (!name || !description || yaml->duplicate || yaml->hasCustomTag)
        return scanLooseLines(frontmatter);
    return {std::string(*name), std::string(*description)};
}

Reading readUtf8(const SkillDocument& document)
{
    const std::string_view text = document.text();
    const auto begin = afterFence(text, text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    if (!begin)
        return {};
    std::size_t closer = text.find("\n---", *begin);
    while (closer != std::string_view::npos && !afterFence(text, closer + 1))
        closer = text.find("\n---", closer + 1);
    if (closer == std::string_view::npos)
        return {};
    const ScannedFields fields = readFields(document, Span{*begin, closer + 1}.of(text));
    if (!fields.name || !fields.description)
        return {};
    Reading reading{.loaded = true,
                    .name = *fields.name,
                    .declaredName = *fields.name,
                    .description = *fields.description,
                    .bodyBegin = afterFence(text, closer + 1).value_or(text.size())};
    std::ranges::replace_if(
        reading.name, [](char c) { return contains(":\\/<>*?\"|", c); }, '-');
    return reading;
}

} // namespace

Reading readAsGemini(const SkillDocument& document)
{
    if (document.encoding() == SkillDocument::Encoding::Utf16)
        return readUtf8(SkillDocument(geminiText(document)));
    return readUtf8(document);
}

std::string geminiText(const SkillDocument& document)
{
    if (document.encoding() != SkillDocument::Encoding::Utf16)
        return document.text();
    // Gemini CLI decodes UTF-16. Of that, a document has kept only the ASCII characters whole.
    std::string text = document.text().substr(2 * std::string_view("\ufffd").size());
    std::erase(text, '\0');
    return text;
}

} // namespace skills
