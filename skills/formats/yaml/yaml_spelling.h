#pragma once

// Writes text as a YAML scalar that YAML 1.1, YAML 1.2 and every agent read alike.

#include "skills/formats/yaml/yaml.h"

namespace skills {

/// Where a scalar will stand.
struct ScalarPlace {
    bool inFlow = false;
    std::size_t indent = 2;    // of continuation lines
    std::size_t wrapWidth = 0; // of folded lines; 0 keeps each on one line
    std::string_view newline = "\n";
    std::string_view headerComment; // what follows a block's `|` or `>` on its line
};

/// The text in one style, or nothing if that style cannot hold it.
std::optional<std::string> spellScalar(std::string_view text, YamlNode::Style style,
                                       const ScalarPlace& place);

/// The text on one line, in the `preferred` style if that can hold it.
std::string spellInline(std::string_view text, YamlNode::Style preferred = YamlNode::Style::Plain,
                        bool inFlow = false);

/// Text as it stands between the quotes of a quoted style; other styles have no escapes.
std::string escapedFor(std::string_view text, YamlNode::Style style);

} // namespace skills
