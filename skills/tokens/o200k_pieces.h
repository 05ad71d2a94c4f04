#pragma once

// Cuts text into the pieces that o200k encodes one by one. This is the encoding's published pattern,
// matched by hand because a regular expression engine takes several times as long.

#include "skills/base/unicode.h"
#include "skills/tokens/byte_words.h"

#include <unicode/uchar.h>

#include <array>

namespace skills::o200k {

using Classes = unsigned;
constexpr Classes upper = 1;
constexpr Classes lower = 2; // caseless letters and marks are both upper and lower
constexpr Classes number = 4;
constexpr Classes blank = 8;
constexpr Classes lineBreak = 16;
constexpr Classes sign = 32; // marks are signs too

constexpr auto asciiClasses = [] {
    std::array<std::uint8_t, 128> classes{};
    for (unsigned c = 0; c < classes.size(); ++c) {
        classes[c] = c >= 'a' && c <= 'z'              ? lower
                     : c >= 'A' && c <= 'Z'            ? upper
                     : c >= '0' && c <= '9'            ? number
                     : c == '\n' || c == '\r'          ? lineBreak
                     : c == ' ' || (c >= 9 && c <= 12) ? blank
                                                       : sign;
    }
    return classes;
}();

struct Character {
    Classes classes;
    const char* end;
};

inline Character wideCharacterAt(const char* at, const char* end)
{
    const auto c = static_cast<UChar32>(takeCodePoint(at, end));
    const std::uint32_t category = U_GET_GC_MASK(c);
    const Classes classes = (category & (U_GC_LU_MASK | U_GC_LT_MASK)) != 0 ? upper
                            : (category & U_GC_LL_MASK) != 0                ? lower
                            : (category & U_GC_L_MASK) != 0                 ? upper | lower
                            : (category & U_GC_M_MASK) != 0                 ? upper | lower | sign
                            : (category & U_GC_N_MASK) != 0                 ? number
                            : u_isUWhiteSpace(c) != 0                       ? blank
                                                                            : sign;
    return {classes, at};
}

inline Character characterAt(const char* at, const char* end)
{
    if (at == end)
        return {0, at};
    const auto byte = static_cast<unsigned char>(*at);
    if (byte < 0x80) [[likely]]
        return {asciiClasses[byte], at + 1};
    return wideCharacterAt(at, end);
}

inline const char* skipAll(Classes classes, const char* at, const char* end)
{
    for (Character c = characterAt(at, end); (c.classes & classes) != 0; c = characterAt(at, end))
        at = c.end;
    return at;
}

inline const char* contractionEnd(const char* apostrophe, const char* end)
{
    const std::string_view rest(apostrophe + 1, static_cast<std::size_t>(end - apostrophe - 1));
    // The long s folds to "s".
    for (const std::string_view ending : {"s", "t", "re", "ve", "m", "ll", "d", "ſ"}) {
        if (equalIgnoringAsciiCase(rest.substr(0, ending.size()), ending))
            return rest.data() + ending.size();
    }
    return apostrophe;
}

inline const char* wordEnd(const char* at, const char* end)
{
    const char* lastCaseless = nullptr;
    Character c = characterAt(at, end);
    for (; (c.classes & upper) != 0; c = characterAt(at, end)) {
        at = c.end;
        if ((c.classes & lower) != 0)
            lastCaseless = at;
    }
    if ((c.classes & lower) != 0) {
        at = skipBytes(at, end, [](std::uint64_t word) { return bytesBetween(word, 'a', 'z'); });
        at = skipAll(lower, at, end);
    } else if (lastCaseless != nullptr) {
        at = lastCaseless;
    }
    return at < end && *at == '\'' ? contractionEnd(at, end) : at;
}

inline const char* whiteSpaceEnd(const char* begin, const char* end)
{
    const char* at = begin;
    const char* last = begin;
    const char* afterBreak = nullptr;
    for (Character c = characterAt(at, end); (c.classes & (blank | lineBreak)) != 0;
         c = characterAt(at, end)) {
        last = at;
        at = c.end;
        if (c.classes == lineBreak)
            afterBreak = at;
    }
    if (afterBreak != nullptr)
        return afterBreak;
    // The last blank of a run goes with what follows it.
    return at == end || last == begin ? at : last;
}

inline const char* pieceEnd(const char* at, const char* end)
{
    const Character first = characterAt(at, end);
    const Character second = characterAt(first.end, end);
    const bool startsWord = (first.classes & (upper | lower)) != 0;
    if (startsWord || ((first.classes & (blank | sign)) != 0 && (second.classes & (upper | lower)) != 0))
        return wordEnd(startsWord ? at : first.end, end);
    if (first.classes == number) {
        if (second.classes != number)
            return first.end;
        const Character third = characterAt(second.end, end);
        return third.classes == number ? third.end : second.end;
    }
    if (first.classes == sign || (*at == ' ' && second.classes == sign)) {
        at = skipAll(sign, first.end, end);
        while (at < end && (*at == '\n' || *at == '\r' || *at == '/'))
            ++at;
        return at;
    }
    return whiteSpaceEnd(at, end);
}

} // namespace skills::o200k
