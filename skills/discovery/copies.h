#pragma once

#include "skills/discovery/skill.h"

namespace skills {

/// For each skill, another of the same name whose SKILL.md or list of files differs, if there is one.
std::vector<std::optional<std::size_t>> findDriftedCopies(std::span<const Skill* const> skills);

} // namespace skills
