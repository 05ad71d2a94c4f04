#include "skills/agents/pi/pi.h"

#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

class Pi : public Agent {
public:
    Pi()
        : Agent({
              .id = "pi",
              .title = "Pi",
              .version = "1.11.0",
              .window = 200'000,
              .wrapperTokens = {108, 78, 73},
              .folders = {{".pi/skills", Scope::Project, SkillKind::Skill, true},
                          {".agents/skills", Scope::Project},
                          {".pi/agent/skills", Scope::Personal, SkillKind::Skill, true},
                          {".agents/skills", Scope::Personal}},
              .search = {.depth = SearchRules::anyDepth,
                         .ignoreFiles = {".gitignore", ".ignore", ".fdignore"}},
              .fields = {"name", "description", "disable-model-invocation"},
              .hidingField = {"disable-model-invocation"},
              .callPattern = "/skill:%1",
          })
    {
    }

    Reading read(const SkillSource& source) const override
    {
        const std::string_view text = source.document.text();
        if (!text.starts_with("---"))
            return {};
        const std::size_t byLineFeed = text.find("\n---", 3);
        const std::size_t closer = std::min(byLineFeed, text.substr(0, byLineFeed).find("\r---", 3));
        if (closer == std::string_view::npos)
            return {};
        // Pi skips four characters, not the first line.
        const std::size_t begin = std::min<std::size_t>(text.starts_with("---\r\n") ? 5 : 4, closer + 1);
        const auto yaml = parseAsYaml12(source.document, Span{begin, closer + 1}.of(text), true);
        const auto description = stringValue(yaml->root, "description");
        const auto name = stringValue(yaml->root, "name");
        const YamlNode* nameNode = yaml->root.value("name");
        const bool hasOddName = nameNode != nullptr && !name && nameNode->type() != YamlNode::Type::Null;
        if (yaml->duplicate || yaml->underIndentedLine || hasOddName ||
            trimmed(description.value_or("")).empty())
            return {};

        Reading reading{.loaded = true, .description = std::string(*description)};
        reading.name = reading.declaredName = name.value_or("");
        const YamlNode* hides = yaml->root.value("disable-model-invocation");
        if (hides != nullptr && hides->type() == YamlNode::Type::Boolean && asciiLower(hides->text) == "true")
            reading.visibility = Reading::Visibility::Hidden;
        return reading;
    }

    std::string entry(const IndexItem& item) const override
    {
        return skillElement(escaped(item.name), escaped(item.reading->description),
                            escaped(item.placement->path()));
    }

private:
    static std::string escaped(std::string_view text)
    {
        return toQString(text).toHtmlEscaped().replace('\'', "&apos;").toStdString();
    }
};

} // namespace

const Agent& piAgent()
{
    static const Pi agent;
    return agent;
}

} // namespace skills
