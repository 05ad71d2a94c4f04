#pragma once

#include "skills/agents/agent.h"

namespace skills {

const Agent& genericAgent();

/// The line above its entries.
inline constexpr std::string_view genericIndexHeading = "Skills you can load with load_skill:";

} // namespace skills
