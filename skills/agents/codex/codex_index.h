#pragma once

#include "skills/agents/codex/codex_roots.h"

namespace skills {

/// One entry, as if its folder had the first alias.
std::string codexEntry(const IndexItem& item, bool withDescription);

/// `setup` is empty for a library that is not installed.
Index codexIndex(std::span<const IndexItem> items, const BudgetSettings& settings, const CodexSetup& setup,
                 bool withDescriptions);

} // namespace skills
