#pragma once

// Reads text eight bytes at a time, which keeps the counters' inner loops free of branches.

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

namespace skills {

constexpr std::uint64_t eachByte = 0x0101010101010101;
constexpr std::uint64_t highBits = eachByte * 0x80;

/// The eight bytes at `at`, the first one lowest, with zeros for those at or past `end`.
inline std::uint64_t loadWord(const char* at, const char* end)
{
    if (end - at >= 8) [[likely]]
        return qFromLittleEndian<quint64>(at);
    std::uint64_t word = 0;
    for (int i = 0; i < end - at; ++i)
        word |= std::uint64_t{static_cast<unsigned char>(at[i])} << (8 * i);
    return word;
}

/// A mask that keeps the first `count` bytes of a word; `count` is at most 7.
constexpr std::uint64_t firstBytes(std::size_t count)
{
    return (std::uint64_t{1} << (8 * count)) - 1;
}

/// Sets the high bit of each byte that is an ASCII character from `low` to `high`.
constexpr std::uint64_t bytesBetween(std::uint64_t word, unsigned low, unsigned high)
{
    const std::uint64_t ascii = word & ~highBits;
    return (ascii + eachByte * (0x80 - low)) & ~(ascii + eachByte * (0x7f - high)) & ~word & highBits;
}

/// Skips the bytes whose high bit `matches` sets.
template <class Matches>
inline const char* skipBytes(const char* at, const char* end, Matches matches)
{
    for (;; at += 8) {
        if (const std::uint64_t others = ~matches(loadWord(at, end)) & highBits)
            return at + std::countr_zero(others) / 8;
    }
}

constexpr std::uint64_t mixBits(std::uint64_t value)
{
    return (value ^ (value >> 29)) * 0x9e3779b97f4a7c15;
}

} // namespace skills
