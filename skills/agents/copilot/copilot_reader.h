#pragma once

#include "skills/agents/reading.h"

namespace skills::copilot {

/// The YAML is strict, and one field of the wrong type loses the whole skill.
Reading read(const SkillSource& source);

/// The name that was read, or else the folder's.
std::string skillName(const Reading& reading, std::string_view folderName);

} // namespace skills::copilot
