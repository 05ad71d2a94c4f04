#include "skills/document/card_fields.h"

#include "skills/base/tr.h"

namespace skills {

std::span<const Field> cardFields()
{
    using enum Field::Type;
    using enum Field::Origin;
    static const std::vector<Field> fields{
        {"interface.display_name", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Display name"),
         QT_TRANSLATE_NOOP("Tr", "It is shown in the list of skills."), 64},
        {"interface.short_description", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Summary"),
         QT_TRANSLATE_NOOP("Tr", "It is shown below the name; 25 to 64 characters are advised."), 64},
        {"interface.icon_small", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Small icon"),
         QT_TRANSLATE_NOOP("Tr", "A path under assets/, such as ./assets/icon.svg.")},
        {"interface.icon_large", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Large icon"),
         QT_TRANSLATE_NOOP("Tr", "A path under assets/, such as ./assets/icon.svg.")},
        {"interface.brand_color", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Colour"),
         QT_TRANSLATE_NOOP("Tr", "Written as #RRGGBB.")},
        {"interface.default_prompt", Paragraph, Extension, QT_TRANSLATE_NOOP("Tr", "Default prompt"),
         QT_TRANSLATE_NOOP("Tr", "It is offered as a first request. It should mention $skill-name.")},
        {"dependencies.tools", Records, Extension, QT_TRANSLATE_NOOP("Tr", "Tools"),
         QT_TRANSLATE_NOOP("Tr", "The MCP servers that the skill needs.")},
        {"policy.allow_implicit_invocation", Flag, Extension, QT_TRANSLATE_NOOP("Tr", "In the index"),
         QT_TRANSLATE_NOOP("Tr", "If not, the skill is kept from the model until a person calls it."), 0,
         false, true},
    };
    return fields;
}

std::span<const Field> cardToolFields()
{
    using enum Field::Type;
    using enum Field::Origin;
    static const std::vector<Field> fields{
        {"type", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Type"), "", 0, true, false, {"mcp"}},
        {"value", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Server's name"), "", 0, true},
        {"transport",
         Line,
         Extension,
         QT_TRANSLATE_NOOP("Tr", "Transport"),
         "",
         0,
         false,
         false,
         {"streamable_http", "stdio"}},
        {"description", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Description"), ""},
        {"url", Line, Extension, QT_TRANSLATE_NOOP("Tr", "URL"), ""},
    };
    return fields;
}

YamlPath cardPath(std::string_view key)
{
    const std::vector<std::string_view> steps = split(key, '.');
    return {steps.begin(), steps.end()};
}

} // namespace skills
