#pragma once

// Adds and removes members of a YAML map or list in the layout that it already has.

#include "skills/base/text_edit.h"
#include "skills/formats/yaml/yaml.h"

namespace skills {

/// A YAML text and the line ending that new lines take.
struct YamlSource {
    std::string_view text;
    std::string_view newline;
};

std::size_t memberCount(const YamlNode& collection);

/// The column at which a block collection's keys or dashes stand.
std::size_t memberColumn(const YamlSource& source, const YamlNode& collection);

/// Inserts members, already spelled (`key: value` or an item without its dash), before member `index`.
TextEdit insertMembers(const YamlSource& source, const YamlNode& collection, std::size_t index,
                       const std::vector<std::string>& members);

/// Removes the members `[first, last)`. Comment lines between them stay.
TextEdits removeMembers(const YamlSource& source, const YamlNode& collection, std::size_t first,
                        std::size_t last);

/// Just past the colon of an entry.
std::size_t afterColon(const YamlSource& source, const YamlEntry& entry);

} // namespace skills
