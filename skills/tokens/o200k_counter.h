#pragma once

#include "skills/tokens/rank_table.h"
#include "skills/tokens/stretch_cache.h"

namespace skills {

/// Byte-pair encoding with the o200k vocabulary, reduced to the number of tokens.
class O200kCounter {
public:
    explicit O200kCounter(std::string_view table) : ranks_(table) {}

    std::size_t count(std::string_view text);

private:
    std::size_t merge(std::string_view piece);

    RankTable ranks_;
    StretchCache cache_;
    std::vector<std::uint32_t> next_;
    std::vector<std::uint32_t> previous_;
    std::vector<std::uint64_t> tournament_;
};

} // namespace skills
