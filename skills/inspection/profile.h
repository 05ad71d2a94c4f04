#pragma once

#include "skills/inspection/capabilities.h"

#include <array>
#include <map>

namespace skills {

/// A MinHash sketch for estimating how similar two texts are: each bin holds the smallest hash of the
/// four-word sequences that fall into it.
struct TextSketch {
    static constexpr std::uint32_t emptyBin = UINT32_MAX;

    explicit TextSketch(std::string_view text = {});

    /// Estimates the fraction of four-word sequences that the two texts share.
    double likeness(const TextSketch& other) const;

    std::array<std::uint32_t, 96> bins{};
    std::uint64_t hash = 0; // of all its words, whatever the case and spacing
    std::size_t words = 0;
};

/// What a review needs to know of one skill.
struct SkillProfile {
    std::vector<Capability> capabilities;
    std::string licence;

    TextSketch body;
    std::size_t mainHash = 0;
    std::map<std::string, std::size_t> fileHashes; // of each bundled file's bytes, or of where it links to
    std::vector<bool> isText;
};

SkillProfile profileSkill(SkillFiles& files);

} // namespace skills
