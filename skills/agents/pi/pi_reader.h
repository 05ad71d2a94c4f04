#pragma once

#include "skills/agents/reading.h"

namespace skills {

Reading readAsPi(const SkillSource& source);

/// What `/skill:name` with these arguments sends.
FullLoad piCall(const SkillSource& source, const Reading& reading, std::string_view arguments);

} // namespace skills
