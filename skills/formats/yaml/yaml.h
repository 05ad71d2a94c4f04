#pragma once

#include "skills/base/text.h"

namespace skills {

struct YamlEntry;

/// A YAML value with its place in the text. An alias holds a copy of what it names.
struct YamlNode {
    enum class Kind { Scalar, List, Map };
    enum class Style { Plain, SingleQuoted, DoubleQuoted, Literal, Folded, Block, Flow };
    /// A scalar's type by the YAML 1.2 core schema.
    enum class Type { Null, Boolean, Number, String, Collection };

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    std::string text;
    std::vector<YamlNode> items;
    std::vector<YamlEntry> entries;
    std::string anchor;
    std::string tag;
    bool isAlias = false;
    Span span;                    // from the anchor or tag, if any, to the last byte of content
    std::size_t contentBegin = 0; // past the anchor and tag

    bool isScalar() const { return kind == Kind::Scalar; }
    bool isList() const { return kind == Kind::List; }
    bool isMap() const { return kind == Kind::Map; }
    bool isBlockScalar() const { return style == Style::Literal || style == Style::Folded; }
    bool isQuoted() const { return style == Style::SingleQuoted || style == Style::DoubleQuoted; }
    Type type() const;

    /// The last entry with that key, which is the one that lenient readers keep.
    const YamlEntry* entry(std::string_view key) const;
    const YamlNode* value(std::string_view key) const;
    /// The text of a scalar that is not null.
    std::optional<std::string_view> scalar(std::string_view key) const;
};

struct YamlEntry {
    YamlNode key;
    YamlNode value;

    Span span() const { return {key.span.begin, std::max(key.span.end, value.span.end)}; }
};

struct YamlError {
    enum class Kind { Syntax, ControlCharacter, Limit };

    Kind kind = Kind::Syntax;
    std::size_t offset = 0;        // where the parser gave up
    std::size_t contextOffset = 0; // where the construct that it was reading began
    QString problem;
};

struct YamlDocument {
    YamlNode root;
    std::optional<YamlError> error;
    /// The earlier entry of the first key that a map holds twice.
    std::optional<YamlEntry> duplicate;
    /// The first continuation line of a quoted or bracketed value that is not indented, which YAML 1.2
    /// forbids.
    std::optional<std::size_t> underIndentedLine;
    std::vector<std::string> usedAnchors;
    bool hasCustomTag = false;
};

/// Whether YAML needs an escape for this character: a control character, or one that only YAML 1.1 reads as a
/// line break.
bool needsYamlEscape(char32_t code);

/// Parses one YAML document within the limits on size, depth and aliases.
YamlDocument parseYaml(std::string_view text);

} // namespace skills
