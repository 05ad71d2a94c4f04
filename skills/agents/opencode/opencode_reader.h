#pragma once

#include "skills/agents/reading.h"

namespace skills {

Reading readAsOpenCode(const SkillDocument& document);

} // namespace skills
