#pragma once

// The fields of agents/openai.yaml, the card that Codex shows for a skill.

#include "skills/document/fields.h"
#include "skills/formats/yaml/yaml_edit.h"

namespace skills {

/// Each key is a path, with dots between its steps.
std::span<const Field> cardFields();
/// Those of one item of `dependencies.tools`.
std::span<const Field> cardToolFields();

YamlPath cardPath(std::string_view key);

} // namespace skills
