#pragma once

#include "skills/agents/reading.h"

namespace skills {

Reading readAsGemini(const SkillDocument& document);

/// The text in which its reading counts `bodyBegin`.
std::string geminiText(const SkillDocument& document);

} // namespace skills
