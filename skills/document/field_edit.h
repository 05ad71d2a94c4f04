#pragma once

// What the form and `skillctl set` do to a SKILL.md. Each returns the whole new text, or throws Failure.

#include "skills/document/fields.h"
#include "skills/document/skill_document.h"

namespace skills {

/// Why the fields cannot be edited one by one, with the line; empty if they can.
QString whyFieldsAreLocked(const SkillDocument& document);

std::string setField(const SkillDocument& document, const YamlPath& path, YamlValue value);
std::string removeField(const SkillDocument& document, const YamlPath& path);
std::string renameField(const SkillDocument& document, const YamlPath& path, const std::string& key);

/// `metadata.KEY` names an entry of that map; any other key is taken literally.
YamlPath parseFieldPath(std::string_view key);
/// Words from a command line as the value that the field's type calls for.
YamlValue typedFieldValue(const YamlPath& path, const TextList& words);

} // namespace skills
