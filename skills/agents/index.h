#pragma once

#include "skills/agents/installed_skills.h"
#include "skills/agents/reading.h"
#include "skills/tokens/tokenizer.h"

namespace skills {

/// A skill that an agent has loaded and means to list.
struct IndexItem {
    const Reading* reading = nullptr;
    const Placement* placement = nullptr;
    std::string name;
    bool nameOnly = false; // by the user's setting
    bool isListed = true;  // see `AgentFacts::indexHeedsUnlisted`
    std::string alias;
};

struct IndexEntry {
    enum class Fate { Whole, Cut, NameOnly, Dropped };

    std::size_t item = 0;
    Fate fate = Fate::Whole;
    std::string needed; // the entry before any budget
    std::string sent;
    std::size_t keptCharacters = 0; // of the description, where it is cut
    std::int64_t size = 0;          // what `needed` takes of the budget
    std::int64_t bareSize = 0;      // the same with the name alone
};

/// What decides an agent's budget.
struct BudgetSettings {
    std::int64_t window = 0;
    Tokenizer tokenizer = Tokenizer::Claude5;
    bool countsBuiltIns = true;
    std::optional<double> fraction; // of the window, by the user's setting
    std::optional<std::int64_t> fixedLimit;
    /// Of skills that load but stay out of the index. They can still displace a built-in skill.
    std::vector<std::string> hiddenNames;
};

/// In the agent's own unit.
struct Budget {
    std::int64_t limit = 0;
    std::int64_t builtIns = 0;
    std::int64_t needed = 0; // built-ins included
    std::int64_t used = 0;
};

struct Index {
    std::vector<IndexEntry> entries; // in the order sent
    std::optional<Budget> budget;
    Tokens wrapperTokens = 0;               // the agent's own sentences around the entries
    std::vector<std::string_view> builtIns; // the names of its own skills that it lists too
    Tokens builtInTokens = 0;               // their entries, as sent
    /// What is sent of the entries, where that is not simply one on each line.
    std::optional<std::string> joinedText;

    std::string sentText() const;
    std::string neededText() const;
};

} // namespace skills
