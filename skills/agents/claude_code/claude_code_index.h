#pragma once

#include "skills/agents/claude_code/claude_code_settings.h"

namespace skills {

std::string claudeEntry(const IndexItem& item, std::size_t longestText = longestEntryText);

/// Adds the entries, the budget and the built-in skills to an empty index.
void fillClaudeIndex(Index& index, std::span<const IndexItem> items, const BudgetSettings& budgetSettings,
                     const AgentSettings& settings);

/// What the budget is a share of.
double charactersInWindow(const BudgetSettings& budget, const ClaudeSettings& settings = {});

} // namespace skills
