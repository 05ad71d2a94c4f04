#pragma once

#include "skills/cost/library_cost.h"

namespace skills {

/// What installing one plugin adds.
struct PluginCost {
    std::string name;
    std::vector<std::size_t> skills;
    CostShare share;
};

/// Sorted by name.
std::vector<PluginCost> costByPlugin(const LibraryCost& cost, std::span<const Skill* const> skills);

} // namespace skills
