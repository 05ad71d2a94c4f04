#pragma once

#include "skills/agents/agent.h"

namespace skills::copilot {

bool isBuiltIn(std::string_view name);

std::string entryOf(const IndexItem& item);

/// Lists the skills, the built-in ones and then the commands. From the first entry that the budget has no
/// room for, all go by name alone.
Index fillIndex(Index index, std::span<const IndexItem> items, const BudgetSettings& budget,
                const AgentSettings& settings);

} // namespace skills::copilot
