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

/// The same for js-yaml, which also knows dates, and numbers such as 1_000 and 0b11.
std::optional<std::string_view> jsYamlString(const YamlNode& fields, std::string_view key);

/// Whether `a` sorts before `b` by JavaScript's `localeCompare` in English.
bool collatesBefore(std::string_view a, std::string_view b);

struct ScannedFields {
    std::optional<std::string> name;
    std::optional<std::string> description;
};

/// Finds the last `name:` and `description:` lines without a parser, and takes their text raw.
ScannedFields scanFieldLines(std::string_view yaml);

/// The `<skill>` element of an index; the caller escapes the parts, or does not.
std::string skillElement(std::string_view name, std::string_view description, std::string_view location);

/// A skill that comes with an agent that has no budget.
struct BundledSkill {
    std::string_view name;
    std::array<Tokens, allTokenizers.size()> tokens; // of its entry
};

/// Lists it in the index, unless the user's own skill has taken its name.
void addBundledSkill(Index& index, const BundledSkill& skill, std::span<const IndexItem> items,
                     const BudgetSettings& budget);

/// Empty if the file is absent; also a line in `problems` if it cannot be read.
std::string readSettingsText(const FileTree& tree, const std::string& path,
                             std::vector<FileProblem>& problems);

/// An empty object if the text is blank; also a line in `problems` if it is anything else but an object.
QJsonObject parseJsonObject(const std::string& text, const std::string& path,
                            std::vector<FileProblem>& problems);
/// The absolute path that a setting means: `~` is the home folder, and a relative path starts at `base`.
std::string pathFromSetting(std::string_view path, std::string_view base, std::string_view home);

/// An empty object if the file is absent; also a line in `problems` if it cannot be read.
QJsonObject readJsonObject(const FileTree& tree, const std::string& path, std::vector<FileProblem>& problems,
                           bool takesComments = false);

} // namespace skills
