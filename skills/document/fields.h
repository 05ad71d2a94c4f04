#pragma once

// The frontmatter fields that some agent reads. The form, the rules and the command line all use this table.

#include "skills/formats/yaml/yaml_edit.h"

#include <span>

namespace skills {

struct Field {
    enum class Type {
        Line,      // short text
        Paragraph, // text that may run over several lines
        Choice,    // one of `choices`
        Flag,
        List,
        Words,   // a list, or text split at blanks and commas outside brackets
        Globs,   // a list, or text split at commas outside braces
        TextMap, // keys with text values
        Tree,    // any map
        Records, // a list of maps
    };
    /// Who defines the field. Each agent's facts say whether it reads the field.
    enum class Origin { Specification, Extension };

    std::string_view key;
    Type type;
    Origin origin;
    const char* labelSource;
    const char* helpSource;
    std::size_t limit = 0; // in characters; 0 for none
    bool required = false;
    bool flagDefault = false;
    std::vector<std::string_view> choices; // for other types, suggestions

    QString label() const;

    bool holdsText() const { return type == Type::Line || type == Type::Paragraph || type == Type::Choice; }
    bool holdsList() const { return type == Type::List || type == Type::Words || type == Type::Globs; }
    bool holdsMap() const { return type == Type::TextMap || type == Type::Tree; }
};

std::span<const Field> allFields();
const Field* findField(std::string_view key);
/// The field that an unknown key was probably meant to be.
const Field* similarField(std::string_view key);

/// A boolean in any spelling that Claude Code takes.
std::optional<bool> parseFlag(std::string_view text);
std::optional<bool> flagValue(const YamlNode& fields, std::string_view key);

TextList splitListText(std::string_view text, Field::Type type);
/// The items of a list field, however it is written.
TextList listValue(const YamlNode& fields, std::string_view key);

} // namespace skills
