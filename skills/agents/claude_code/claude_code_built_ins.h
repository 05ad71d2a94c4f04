#pragma once

#include "skills/tokens/tokenizer.h"

#include <span>

namespace skills {

/// The measures of one of Claude Code's own entries.
struct ClaudeBuiltIn {
    enum class Kind {
        Bundled, // never cut for the budget; goes with `disableBundledSkills`
        Fixed,   // never cut, and stays
        Command, // competes for the budget like any skill; goes with the bundled ones
    };

    std::string_view name;
    Kind kind;
    std::size_t textLength;
    std::array<Tokens, allTokenizers.size()> tokens; // of the whole entry
    std::array<Tokens, 5> cutTokens; // claude-5, with no text and with 30, 80, 250 and 600 characters of it
    std::vector<std::size_t> lineFeeds; // where its text has them

    /// What that much of its text takes of the budget, in which a line feed has no width.
    std::size_t widthWith(std::size_t length) const;
    /// Of the entry with that much of its text. Between the measured lengths it is an estimate.
    Tokens tokensWith(std::size_t length, Tokenizer tokenizer) const;
};

/// In the order of the index.
std::span<const ClaudeBuiltIn> claudeBuiltIns();

/// Whether one of its own commands or skills, listed or not, has this name.
bool isClaudesOwnName(std::string_view name, bool hasBundledSkills);

} // namespace skills
