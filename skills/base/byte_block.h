// Tests 64 bytes of a text at once. A `Bytes` value holds 16 bytes with SSE2, and one without.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace skills {

inline constexpr std::size_t blockBytes = 64;

#ifdef __SSE2__
using Bytes = unsigned char __attribute__((vector_size(16)));
#else
using Bytes = unsigned char;
#endif

inline Bytes bytesAt(const char* at)
{
    Bytes bytes;
    std::memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

inline auto areBetween(Bytes bytes, unsigned char low, unsigned char high)
{
    return static_cast<Bytes>(bytes - low) <= static_cast<unsigned char>(high - low);
}

inline auto areLetters(Bytes bytes)
{
    return areBetween(bytes | 0x20, 'a', 'z');
}

/// Returns a bit for each byte of the block at `at`, the first byte lowest. `test` gets the address of each
/// `Bytes`.
template <class Test>
inline std::uint64_t testBlock(const char* at, Test test)
{
    std::uint64_t bits = 0;
#ifdef __SSE2__
#pragma GCC unroll 4
    for (std::size_t i = 0; i < blockBytes; i += sizeof(Bytes))
        bits |= static_cast<std::uint64_t>(_mm_movemask_epi8(std::bit_cast<__m128i>(test(at + i)))) << i;
#else
    for (std::size_t i = 0; i < blockBytes; ++i)
        bits |= std::uint64_t{test(at + i) ? 1U : 0U} << i;
#endif
    return bits;
}

} // namespace skills
