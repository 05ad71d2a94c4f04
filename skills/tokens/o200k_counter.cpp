#include "skills/tokens/o200k_counter.h"

#include "skills/tokens/o200k_pieces.h"

namespace skills {

std::size_t O200kCounter::count(std::string_view text)
{
    const char* const end = text.data() + text.size();
    std::size_t total = 0;
    for (const char* at = text.data(); at < end;) {
        const char* const next = o200k::pieceEnd(at, end);
        total +=
            cache_.count(at, next, end, 0, [this](std::string_view piece, unsigned) { return merge(piece); });
        at = next;
    }
    return total;
}

// Merges the adjacent pair with the lowest rank, leftmost first, until no pair is a token. A tournament tree
// finds that pair, so even a very long word takes O(n log n).
std::size_t O200kCounter::merge(std::string_view piece)
{
    if (ranks_.rank(piece) != RankTable::noRank)
        return 1;

    const auto size = static_cast<std::uint32_t>(piece.size());
    constexpr std::uint64_t none = std::uint64_t{RankTable::noRank} << 32;
    const auto pairAt = [&](std::uint32_t part) {
        if (next_[part] == size)
            return none;
        return std::uint64_t{ranks_.rank(piece.substr(part, next_[next_[part]] - part))} << 32 | part;
    };
    const auto replay = [&](std::size_t node) {
        tournament_[node] = std::min(tournament_[2 * node], tournament_[2 * node + 1]);
    };
    const auto enter = [&](std::uint32_t part, std::uint64_t pair) {
        tournament_[size + part] = pair;
        for (std::size_t node = (size + part) / 2; node > 0; node /= 2)
            replay(node);
    };

    next_.resize(size);
    previous_.resize(size + 1);
    tournament_.resize(2 * std::size_t{size});
    for (std::uint32_t part = 0; part < size; ++part) {
        next_[part] = part + 1;
        previous_[part + 1] = part;
    }
    for (std::uint32_t part = 0; part < size; ++part)
        tournament_[size + part] = pairAt(part);
    for (std::size_t node = size - 1; node > 0; --node)
        replay(node);

    std::size_t parts = size;
    for (; tournament_[1] < none; --parts) {
        const auto part = static_cast<std::uint32_t>(tournament_[1]);
        const std::uint32_t absorbed = next_[part];
        next_[part] = next_[absorbed];
        previous_[next_[part]] = part;
        enter(absorbed, none);
        enter(part, pairAt(part));
        if (part > 0)
            enter(previous_[part], pairAt(previous_[part]));
    }
    return parts;
}

} // namespace skills
