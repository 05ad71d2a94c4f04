#pragma once

#include "skills/tokens/byte_words.h"

#include <string>
#include <vector>

namespace skills {

/// A byte-pair vocabulary: an open hash table from a token's bytes to its rank, then those bytes.
/// A slot holds the rank (18 bits), the length (8) and 38 more: a token of up to four bytes itself, or
/// else a hash tag (16) and the token's offset (22). Most look-ups so touch one cache line.
class RankTable {
public:
    static constexpr std::uint32_t noRank = (1U << 18) - 1;

    explicit RankTable(std::string_view table) : table_(table.data()) {}

    std::uint32_t rank(std::string_view token) const
    {
        if (token.size() > longestToken)
            return noRank;
        const Probe probe = probeFor(token);
        for (std::size_t at = probe.slot;; at = (at + 1) % slotCount) {
            const std::uint64_t value = slot(at);
            if (value == 0)
                return noRank;
            if ((value & probe.mask) == probe.bits &&
                (token.size() <= inlineBytes || token == std::string_view(textOf(value), token.size())))
                return value & noRank;
        }
    }

    static std::string build(const std::vector<std::string>& tokensByRank)
    {
        std::string table(slotCount * 8, '\0');
        for (std::size_t rank = 0; rank < tokensByRank.size(); ++rank) {
            const std::string& token = tokensByRank[rank];
            const Probe probe = probeFor(token);
            std::size_t at = probe.slot;
            while (RankTable(table).slot(at) != 0)
                at = (at + 1) % slotCount;
            std::uint64_t value = probe.bits | rank;
            if (token.size() > inlineBytes) {
                value |= std::uint64_t{table.size() - slotCount * 8} << offsetShift;
                table += token;
            }
            qToLittleEndian<quint64>(value, &table[at * 8]);
        }
        return table;
    }

private:
    static constexpr std::size_t slotCount = 1U << 19;
    static constexpr std::size_t longestToken = 255;
    static constexpr std::size_t inlineBytes = 4;
    static constexpr int lengthShift = 18;
    static constexpr int tagShift = 26;
    static constexpr int offsetShift = 42;

    struct Probe {
        std::size_t slot;
        std::uint64_t bits;
        std::uint64_t mask;
    };

    static Probe probeFor(std::string_view token)
    {
        const char* end = token.data() + token.size();
        const std::uint64_t first = loadWord(token.data(), end);
        std::uint64_t hash = mixBits(first + token.size());
        for (std::size_t at = 8; at < token.size(); at += 8)
            hash = mixBits(hash ^ loadWord(token.data() + at, end));
        const bool isInline = token.size() <= inlineBytes;
        const std::uint64_t tag = isInline ? first : (hash >> 24) & 0xffff;
        const std::uint64_t compared = isInline ? ~std::uint64_t{0} : (std::uint64_t{1} << offsetShift) - 1;
        return {hash >> 45, token.size() << lengthShift | tag << tagShift, compared & ~std::uint64_t{noRank}};
    }

    std::uint64_t slot(std::size_t at) const { return qFromLittleEndian<quint64>(table_ + at * 8); }
    const char* textOf(std::uint64_t value) const { return table_ + slotCount * 8 + (value >> offsetShift); }

    const char* table_;
};

} // namespace skills
