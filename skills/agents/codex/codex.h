#pragma once

#include "skills/agents/agent.h"

namespace skills {

const Agent& codexAgent();
const Agent& codexWithDescriptionsAgent();

} // namespace skills
