#include "skills/discovery/copies.h"

#include <unordered_map>

namespace skills {

std::vector<std::optional<std::size_t>> findDriftedCopies(std::span<const Skill* const> skills)
{
    std::unordered_map<std::string, std::vector<std::size_t>> namesakes;
    for (std::size_t i = 0; i < skills.size(); ++i) {
        if (skills[i]->location.facts().isPortable)
            namesakes[skills[i]->location.plugin + ':' + skills[i]->name].push_back(i);
    }
    std::vector<std::optional<std::size_t>> drifted(skills.size());
    for (const auto& [name, copies] : namesakes) {
        const std::size_t first = copies.front();
        const auto differs = [&](std::size_t i) {
            return skills[i]->fingerprint != skills[first]->fingerprint;
        };
        const auto other = std::ranges::find_if(copies, differs);
        for (const std::size_t i : copies) {
            if (other != copies.end())
                drifted[i] = differs(i) ? first : *other;
        }
    }
    return drifted;
}

} // namespace skills
