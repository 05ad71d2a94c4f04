#include "skills/document/fields.h"

#include "skills/document/tr.h"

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
                           "Codex, Gemini CLI and Pi read this; Claude Code goes by the folder. "
                           "Lower-case letters, digits and single hyphens, equal to the folder's name."),
         64, true},
        {"description", Paragraph, Specification, QT_TRANSLATE_NOOP("Tr", "Description"),
         QT_TRANSLATE_NOOP("Tr",
                           "Every agent reads it. Say what the skill does and when to use it: the model "
                           "chooses by this."),
         1024, true},
        {"when_to_use", Paragraph, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "When to use"),
         QT_TRANSLATE_NOOP("Tr", "Claude Code adds this to the description in its index.")},
        {"license", Line, Specification, QT_TRANSLATE_NOOP("Tr", "Licence"),
         QT_TRANSLATE_NOOP("Tr",
                           "No agent acts on it. A licence's name, or the bundled file that holds it.")},
        {"compatibility", Paragraph, Specification, QT_TRANSLATE_NOOP("Tr", "Compatibility"),
         QT_TRANSLATE_NOOP("Tr",
                           "No agent acts on it. What the skill needs: a product, packages, the network."),
         500},
        {"metadata", TextMap, Specification, QT_TRANSLATE_NOOP("Tr", "Metadata"),
         QT_TRANSLATE_NOOP("Tr", "No agent acts on it. Your own keys, with text values.")},
        {"allowed-tools", Words, Specification, QT_TRANSLATE_NOOP("Tr", "Allowed tools"),
         QT_TRANSLATE_NOOP("Tr",
                           "Claude Code lets the skill use these without asking, such as Bash(git log:*)."),
         0, false, false, tools},
        {"triggers", List, HomeMade, QT_TRANSLATE_NOOP("Tr", "Triggers"),
         QT_TRANSLATE_NOOP(
             "Tr", "Only home-made agents wake on these phrases, so put them in the description too.")},
        {"paths", Globs, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Paths"),
         QT_TRANSLATE_NOOP("Tr", "Claude Code keeps the skill out of its index until it touches a file that "
                                 "matches one of these globs.")},
        {"tools_required", List, HomeMade, QT_TRANSLATE_NOOP("Tr", "Tools required"),
         QT_TRANSLATE_NOOP("Tr",
                           "Only home-made agents read this. Tools that the skill cannot work without."),
         0, false, false, tools},
        {"disable-model-invocation", Flag, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Hide from model"),
         QT_TRANSLATE_NOOP(
             "Tr", "Claude Code and Pi keep the skill out of the index, so only a person can call it.")},
        {"user-invocable", Flag, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "In / menu"),
         QT_TRANSLATE_NOOP("Tr", "Claude Code lists the skill in its / menu."), 0, false, true},
        {"argument-hint", Line, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Argument hint"),
         QT_TRANSLATE_NOOP("Tr",
                           "Claude Code shows this after the skill's name as you type it, such as [file].")},
        {"arguments", Words, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Arguments"),
         QT_TRANSLATE_NOOP("Tr", "Names for the arguments, in order. Claude Code reads them.")},
        {"disallowed-tools", Words, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Disallowed tools"),
         QT_TRANSLATE_NOOP("Tr", "Tools that Claude Code takes away while the skill is active."), 0, false,
         false, tools},
        {"model",
         Line,
         ClaudeCode,
         QT_TRANSLATE_NOOP("Tr", "Model"),
         QT_TRANSLATE_NOOP("Tr", "The model that Claude Code runs the skill with, or inherit."),
         0,
         false,
         false,
         {"inherit", "haiku", "sonnet", "opus"}},
        {"effort",
         Choice,
         ClaudeCode,
         QT_TRANSLATE_NOOP("Tr", "Effort"),
         QT_TRANSLATE_NOOP("Tr", "How hard Claude Code thinks while the skill is active."),
         0,
         false,
         false,
         {"low", "medium", "high", "xhigh", "max"}},
        {"context",
         Choice,
         ClaudeCode,
         QT_TRANSLATE_NOOP("Tr", "Context"),
         QT_TRANSLATE_NOOP("Tr", "With fork, Claude Code runs the skill in a subagent."),
         0,
         false,
         false,
         {"fork"}},
        {"agent", Line, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Subagent"),
         QT_TRANSLATE_NOOP("Tr", "The type of subagent that Claude Code forks. Needs context: fork.")},
        {"background", Flag, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Background"),
         QT_TRANSLATE_NOOP("Tr", "Claude Code runs the subagent in the background. Needs context: fork.")},
        {"shell",
         Choice,
         ClaudeCode,
         QT_TRANSLATE_NOOP("Tr", "Shell"),
         QT_TRANSLATE_NOOP("Tr", "The shell in which Claude Code runs the skill's !`commands`."),
         0,
         false,
         false,
         {"bash", "powershell"}},
        {"hooks", Tree, ClaudeCode, QT_TRANSLATE_NOOP("Tr", "Hooks"),
         QT_TRANSLATE_NOOP("Tr", "Hooks that Claude Code registers when the skill loads.")},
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

QString Field::help() const
{
    return Tr::tr(helpSource);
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
    // Ordinary words that teams use as keys of their own, one letter from a field.
    constexpr std::array otherWords{"content", "contexts", "agents",  "models",
                                    "modes",   "names",    "efforts", "books"};
    if (bare.size() > 32 || holds(otherWords, bare))
        return nullptr;
    for (const Field& field : allFields()) {
        const std::string known = withoutSeparators(field.key);
        const bool isShort = known.size() < 6;
        // In a short key only a swap or a plural is surely a slip: "game" and "mode" are not.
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
