#pragma once

// Ways to rewrite one existing YAML value, the smallest change first. The caller parses each to see which
// works.

#include "skills/formats/yaml/yaml_layout.h"

namespace skills {

/// A value together with what holds it.
struct YamlSlot {
    const YamlNode& parent;
    const YamlNode& node;
    const YamlEntry* entry; // null for a list's item
    bool keepsAnchor;
};

using Rewrites = std::vector<TextEdits>;

Rewrites rewritesToText(const YamlSource& source, const YamlSlot& slot, std::string_view text);
Rewrites rewritesToList(const YamlSource& source, const YamlSlot& slot,
                        const std::vector<std::string>& items);
/// Replaces the value by text that is already valid YAML, on one line or as a block below its key.
TextEdits rewriteInline(const YamlSource& source, const YamlSlot& slot, std::string_view spelling);
TextEdits rewriteBelow(const YamlSource& source, const YamlSlot& slot, const std::vector<std::string>& lines);

} // namespace skills
