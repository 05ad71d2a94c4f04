#pragma once

#include "skills/tokens/piece_trie.h"
#include "skills/tokens/stretch_cache.h"

namespace skills {

/// Counts the fewest vocabulary pieces that cover the text once markers are added. No piece crosses the edge
/// of a word or of a run of punctuation, digits or one kind of white space, so each run is counted
/// separately.
class ClaudeCounter {
public:
    enum class Family { Claude3, Claude5 };

    ClaudeCounter(std::string_view table, Family family) : trie_(table), family_(family) {}

    std::size_t count(std::string_view text);

private:
    std::size_t countRun(std::string_view run, unsigned marks);
    void markWord(std::string_view word);
    std::size_t tileMarked();

    PieceTrie trie_;
    Family family_;
    StretchCache cache_;
    std::string normalised_;
    std::string marked_;
    std::vector<std::uint32_t> fewest_;
};

} // namespace skills
