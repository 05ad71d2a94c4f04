#pragma once

#include "skills/discovery/skill.h"

namespace skills {

/// Whose way of loading, counted with which vocabulary.
struct Costing {
    const Agent* agent = nullptr;
    Tokenizer tokenizer = Tokenizer::Claude5;

    bool operator==(const Costing&) const = default;
};

/// What a skill costs once it wakes. Its share of the index belongs to the library's cost.
struct SkillCost {
    Costing costing;
    Tokens full = 0;
    Tokens onDemand = 0;
    std::vector<std::optional<Tokens>> files; // for each bundled file; nothing for one that no model reads
};

/// Counts the files of one skill, each at most once for each tokenizer.
class SkillCounter {
public:
    explicit SkillCounter(SkillFiles& files) : files_(files) {}

    Tokens wholeFile(Tokenizer tokenizer);
    SkillCost cost(const Skill& skill, Costing costing);

private:
    SkillFiles& files_;
    std::map<Tokenizer, Tokens> wholeFile_;
    std::map<Tokenizer, std::vector<std::optional<Tokens>>> bundled_;
};

/// What a full load sends.
FullLoad fullLoadOf(SkillFiles& files, const Agent& agent, std::string_view arguments = {});

} // namespace skills
