#pragma once

// Edits of one value in a YAML text. Each is the smallest splice that works, checked by parsing again;
// each throws Failure rather than return a text in which anything else reads differently.

#include "skills/formats/yaml/yaml_layout.h"

#include <variant>

namespace skills {

/// Keys from the root down. In a list, a step is the item's number; the list's length adds an item.
using YamlPath = std::vector<std::string>;

using TextList = std::vector<std::string>;
using YamlValue = std::variant<std::string, bool, TextList>;

const YamlNode* findYamlValue(const YamlNode& root, const YamlPath& path);

/// Sets a value, adding the keys that lead to it where they are missing.
std::string setYamlValue(const YamlSource& source, const YamlPath& path, const YamlValue& value);

/// Removes a value, and the maps and lists that this leaves empty.
std::string removeYamlValue(const YamlSource& source, YamlPath path);

std::string renameYamlKey(const YamlSource& source, const YamlPath& path, const std::string& key);

} // namespace skills
