#include "skills/agents/pi/pi_reader.h"

#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

/// Between the fences; empty if there are none.
Span piFrontmatter(std::string_view text)
{
    const std::size_t start = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    text.remove_prefix(start);
    if (!text.starts_with("---"))
        return {};
    const std::size_t byLineFeed = text.find("\n---", 3);
    const std::size_t closer = std::min(byLineFeed, text.substr(0, byLineFeed).find("\r---", 3));
    if (closer == std::string_view::npos)
        return {};
    // Pi skips four characters, not the first line.
    const std::size_t begin = std::min<std::size_t>(text.starts_with("---\r\n") ? 5 : 4, closer + 1);
    return Span{begin, closer + 1}.shifted(start);
}

} // namespace

Reading readAsPi(const SkillSource& source)
{
    const std::string_view text = source.document.text();
    const Span frontmatter = piFrontmatter(text);
    if (frontmatter.empty())
        return {};
    const auto yaml = parseAsYaml12(source.document, frontmatter.of(text), true);
    const std::string_view description = stringValue(yaml->root, "description").value_or("");
    if (yaml->duplicate || yaml->underIndentedLine || trimmed(description).empty())
        return {};

    Reading reading{
        .loaded = true, .description = std::string(description), .bodyBegin = frontmatter.end + 3};
    reading.name = reading.declaredName = stringValue(yaml->root, "name").value_or("");
    const YamlNode* hides = yaml->root.value("disable-model-invocation");
    if (hides != nullptr && hides->type() == YamlNode::Type::Boolean && asciiLower(hides->text) == "true")
        reading.visibility = Reading::Visibility::Hidden;
    return reading;
}

FullLoad piCall(const SkillSource& source, const Reading& reading, std::string_view arguments)
{
    const std::string_view body = trimmed(std::string_view(source.document.text()).substr(reading.bodyBegin));
    const std::string_view folder = parentOf(source.file);
    const std::string_view name = reading.name.empty() ? nameOf(folder) : reading.name;
    FullLoad load;
    load.text.append("<skill name=\"").append(name).append("\" location=\"").append(source.file);
    load.text.append("\">\nReferences are relative to ").append(folder).append(".\n\n");
    load.text.append(replaced(replaced(body, "\r\n", "\n"), "\r", "\n")).append("\n</skill>\n\n");
    load.replaced.push_back(Span{0, arguments.size()}.shifted(load.text.size()));
    load.text.append(arguments);
    return load;
}

} // namespace skills
