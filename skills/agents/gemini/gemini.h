#pragma once

#include "skills/agents/agent.h"

namespace skills {

const Agent& geminiAgent();

} // namespace skills
