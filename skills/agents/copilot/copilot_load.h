#pragma once

#include "skills/agents/reading.h"

namespace skills::copilot {

/// The body, after a list of the skill's other files. Nothing in it is replaced.
FullLoad fullLoad(const SkillSource& source, const Reading& reading);

} // namespace skills::copilot
