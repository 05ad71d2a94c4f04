#include "skills/document/fields.h"

#include "skills/base/tr.h"

namespace skills {
namespace {

std::vector<Field> makeFields()
{
    using enum Field::Type;
    using enum Field::Origin;
    const std::vector<std::string_view> tools{"Read", "Write", "Edit",     "Glob",     "Grep",
                                              "Bash", "Skill", "WebFetch", "WebSearch"};
    return {
        {"name", Line, Specification, QT_TRANSLATE_NOOP("Tr", "Name"),
         QT_TRANSLATE_NOOP("Tr",
                           "Lower-case letters, digits and single hyphens, equal to the folder's name."),
         64, true},
        {"description", Paragraph, Specification, QT_TRANSLATE_NOOP("Tr", "Description"),
         QT_TRANSLATE_NOOP("Tr", "Say what the skill does and when to use it: the model chooses by this."),
         1024, true},
        {"when_to_use", Paragraph, Extension, QT_TRANSLATE_NOOP("Tr", "When to use"),
         QT_TRANSLATE_NOOP("Tr", "It is added to the description in the index.")},
        {"license", Line, Specification, QT_TRANSLATE_NOOP("Tr", "Licence"),
         QT_TRANSLATE_NOOP("Tr", "A licence's name, or the bundled file that holds it.")},
        {"compatibility", Paragraph, Specification, QT_TRANSLATE_NOOP("Tr", "Compatibility"),
         QT_TRANSLATE_NOOP("Tr", "What the skill needs: a product, packages, the network."), 500},
        {"metadata", TextMap, Specification, QT_TRANSLATE_NOOP("Tr", "Metadata"),
         QT_TRANSLATE_NOOP("Tr", "Your own keys, with text values.")},
        {"allowed-tools", Words, Specification, QT_TRANSLATE_NOOP("Tr", "Allowed tools"),
         QT_TRANSLATE_NOOP("Tr", "The skill may use these without asking, such as Bash(git log:*)."), 0,
         false, false, tools},
        {"triggers", List, Extension, QT_TRANSLATE_NOOP("Tr", "Triggers"),
         QT_TRANSLATE_NOOP("Tr", "Phrases that wake the skill. Put them in the description too.")},
        {"paths", Globs, Extension, QT_TRANSLATE_NOOP("Tr", "Paths"),
         QT_TRANSLATE_NOOP("Tr", "The skill stays out of the index until the agent touches a file that "
                                 "matches one of these globs.")},
        {"tools_required", List, Extension, QT_TRANSLATE_NOOP("Tr", "Tools required"),
         QT_TRANSLATE_NOOP("Tr", "Tools that the skill cannot work without."), 0, false, false, tools},
        {"disable-model-invocation", Flag, Extension, QT_TRANSLATE_NOOP("Tr", "Hide from model"),
         QT_TRANSLATE_NOOP("Tr", "It keeps the skill out of the index, so only a person can call it.")},
        {"user-invocable", Flag, Extension, QT_TRANSLATE_NOOP("Tr", "In / menu"),
         QT_TRANSLATE_NOOP("Tr", "It lists the skill in the / menu."), 0, false, true},
        {"argument-hint", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Argument hint"),
         QT_TRANSLATE_NOOP("Tr", "It is shown after the skill's name as you type it, such as [file].")},
        {"arguments", Words, Extension, QT_TRANSLATE_NOOP("Tr", "Arguments"),
         QT_TRANSLATE_NOOP("Tr", "Names for the arguments, in order.")},
        {"disallowed-tools", Words, Extension, QT_TRANSLATE_NOOP("Tr", "Disallowed tools"),
         QT_TRANSLATE_NOOP("Tr", "Tools that are taken away while the skill is active."), 0, false, false,
         tools},
        {"model",
         Line,
         Extension,
         QT_TRANSLATE_NOOP("Tr", "Model"),
         QT_TRANSLATE_NOOP("Tr", "The model to run the skill with, or inherit."),
         0,
         false,
         false,
         {"inherit", "haiku", "sonnet", "opus"}},
        {"effort",
         Choice,
         Extension,
         QT_TRANSLATE_NOOP("Tr", "Effort"),
         QT_TRANSLATE_NOOP("Tr", "How hard the model thinks while the skill is active."),
         0,
         false,
         false,
         {"low", "medium", "high", "xhigh", "max"}},
        {"context",
         Choice,
         Extension,
         QT_TRANSLATE_NOOP("Tr", "Context"),
         QT_TRANSLATE_NOOP("Tr", "With fork, the skill runs in a subagent."),
         0,
         false,
         false,
         {"fork"}},
        {"agent", Line, Extension, QT_TRANSLATE_NOOP("Tr", "Subagent"),
         QT_TRANSLATE_NOOP("Tr", "The type of subagent to fork. Needs context: fork.")},
        {"background", Flag, Extension, QT_TRANSLATE_NOOP("Tr", "Background"),
         QT_TRANSLATE_NOOP("Tr", "It runs the subagent in the background. Needs context: fork.")},
        {"shell",
         Choice,
         Extension,
         QT_TRANSLATE_NOOP("Tr", "Shell"),
         QT_TRANSLATE_NOOP("Tr", "The shell for the skill's !`commands`."),
         0,
         false,
         false,
         {"bash", "powershell"}},
        {"hooks", Tree, Extension, QT_TRANSLATE_NOOP("Tr", "Hooks"),
         QT_TRANSLATE_NOOP("Tr", "Hooks that are registered when the skill loads.")},
    };
}

std::string withoutSeparators(std::string_view key)
{
    std::string bare = asciiLower(key);
    std::erase_if(bare, [](char c) { return c == '-' || c == '_' || c == ' '; });
    return bare;
}

} // namespace

QString Field::label() const
{
    return Tr::tr(labelSource);
}

std::span<const Field> allFields()
{
    static const std::vector<Field> fields = makeFields();
    return fields;
}

const Field* findField(std::string_view key)
{
    const auto found = std::ranges::find(allFields(), key, &Field::key);
    return found == allFields().end() ? nullptr : &*found;
}

const Field* similarField(std::string_view key)
{
    const std::string bare = withoutSeparators(key);
    // Ordinary words that teams use as their own keys. Each is one letter away from a field, but is not a
    // typo.
    constexpr std::array otherWords{"content", "contexts", "agents",  "models",
                                    "modes",   "names",    "efforts", "books"};
    if (bare.size() > 32 || holds(otherWords, bare))
        return nullptr;
    for (const Field& field : allFields()) {
        const std::string known = withoutSeparators(field.key);
        const bool isShort = known.size() < 6;
        // In a short key only swapped letters or a missing plural count as a typo: "game" and "mode" are real
        // words.
        const bool isNear =
            isShort ? bare == known || bare + 's' == known ||
                          (std::ranges::is_permutation(bare, known) && editDistance(bare, known) == 1)
                    : editDistance(bare, known) <= (known.size() < 10 ? 1U : 2U);
        if (isNear)
            return &field;
    }
    return nullptr;
}

std::optional<bool> parseFlag(std::string_view text)
{
    const std::string word = asciiLower(trimmed(text));
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    return std::nullopt;
}

std::optional<bool> flagValue(const YamlNode& fields, std::string_view key)
{
    return parseFlag(fields.scalar(key).value_or(""));
}

TextList splitListText(std::string_view text, Field::Type type)
{
    const std::string_view separators = type == Field::Type::Words   ? ", \t\n"
                                        : type == Field::Type::Globs ? ","
                                                                     : "";
    const std::string_view brackets = type == Field::Type::Globs ? "{}" : "()";
    TextList items;
    int depth = 0;
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        if (at == text.size() || (depth == 0 && contains(separators, text[at]))) {
            if (const std::string_view item = trimmed(Span{begin, at}.of(text)); !item.empty())
                items.emplace_back(item);
            begin = at + 1;
        } else if (text[at] == brackets[0]) {
            ++depth;
        } else if (text[at] == brackets[1] && depth > 0) {
            --depth;
        }
    }
    return items;
}

TextList listValue(const YamlNode& fields, std::string_view key)
{
    const Field* field = findField(key);
    if (const auto text = fields.scalar(key))
        return splitListText(*text, field != nullptr ? field->type : Field::Type::List);
    TextList items;
    if (const YamlNode* list = fields.value(key)) {
        for (const YamlNode& item : list->items) {
            if (item.isScalar())
                items.push_back(item.text);
        }
    }
    return items;
}

} // namespace skills
