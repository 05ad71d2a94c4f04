#pragma once

// Steps that several agents' loaders share.

#include "skills/agents/agent.h"

#include <QJsonObject>

namespace skills {

/// Parses as the JavaScript parsers do, to which U+0085, U+2028 and U+2029 are text, not line breaks.
/// Some take control characters as text too. The result's spans mean nothing.
std::shared_ptr<const YamlDocument> parseAsYaml12(const SkillDocument& document, std::string_view yaml,
                                                  bool takesControls);

/// The value of a key if YAML 1.2 types it as a string.
std::optional<std::string_view> stringValue(const YamlNode& fields, std::string_view key);

struct ScannedFields {
    std::optional<std::string> name;
    std::optional<std::string> description;
};

/// Finds the last `name:` and `description:` lines without a parser, and takes their text raw.
ScannedFields scanFieldLines(std::string_view yaml);

/// The `<skill>` element of an index; the caller escapes the parts, or does not.
std::string skillElement(std::string_view name, std::string_view description, std::string_view location);

/// The absolute path that a setting means: `~` is the home folder, and a relative path starts at `base`.
std::string pathFromSetting(std::string_view path, std::string_view base, std::string_view home);

/// An empty object if the file is absent; also a line in `problems` if it cannot be read.
QJsonObject readJsonObject(const FileTree& tree, const std::string& path, std::vector<FileProblem>& problems,
                           bool takesComments = false);

} // namespace skills
