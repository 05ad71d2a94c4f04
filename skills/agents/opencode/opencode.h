#pragma once

#include "skills/agents/agent.h"

namespace skills {

const Agent& openCodeAgent();

} // namespace skills
