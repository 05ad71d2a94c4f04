#include "skills/base/unicode.h"

#include <QStringDecoder>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace skills {
namespace {

using NormalizerGetter = const icu::Normalizer2* (*)(UErrorCode&);

std::string normalised(std::string_view text, NormalizerGetter normalizer)
{
    UErrorCode status = U_ZERO_ERROR;
    std::string result;
    icu::StringByteSink<std::string> sink(&result);
    const icu::Normalizer2& form = *normalizer(status);
    const auto normaliseFirst = [&](std::size_t size) {
        form.normalizeUTF8(0, {text.data(), static_cast<std::int32_t>(size)}, sink, nullptr, status);
        text.remove_prefix(size);
    };
    // ICU sorts combining marks in quadratic time, so a run longer than any real script has is normalised in
    // parts.
    constexpr std::size_t mostMarks = 256;
    if (text.size() > 4 * mostMarks) {
        std::size_t marks = 0;
        for (const Utf8Character c : Utf8Characters(text)) {
            marks = form.hasBoundaryBefore(static_cast<UChar32>(c.code)) != 0 ? 0 : marks + 1;
            if (marks > 0 && marks % mostMarks == 0)
                normaliseFirst(static_cast<std::size_t>(c.bytes.data() - text.data()));
        }
    }
    normaliseFirst(text.size());
    return result;
}

std::size_t utf16Units(char32_t code)
{
    return code > 0xffff ? 2 : 1;
}

template <class Size>
std::string_view prefixOfSize(std::string_view text, std::size_t limit, Size sizeOf)
{
    std::size_t bytes = 0;
    std::size_t used = 0;
    for (const Utf8Character c : Utf8Characters(text)) {
        used += sizeOf(c.code);
        if (used > limit)
            break;
        bytes += c.bytes.size();
    }
    return text.substr(0, bytes);
}

} // namespace

char32_t takeCodePoint(const char*& at, const char* end)
{
    const auto length = static_cast<std::int32_t>(std::min<std::ptrdiff_t>(end - at, U8_MAX_LENGTH));
    std::int32_t used = 0;
    UChar32 code = 0;
    U8_NEXT_OR_FFFD(reinterpret_cast<const std::uint8_t*>(at), used, length, code);
    at += used;
    return static_cast<char32_t>(code);
}

void appendUtf8(std::string& text, char32_t code)
{
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t size = 0;
    U8_APPEND_UNSAFE(bytes, size, code);
    text.append(bytes.data(), size);
}

QString toQString(std::string_view text)
{
    QStringDecoder decoder(QStringDecoder::Utf8,
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decoder(QByteArrayView(text));
}

std::optional<std::size_t> firstBadUtf8(std::string_view text)
{
    if (QByteArrayView(text).isValidUtf8())
        return std::nullopt;
    for (const Utf8Character c : Utf8Characters(text)) {
        if (c.code == 0xfffd && c.bytes != "\ufffd")
            return static_cast<std::size_t>(c.bytes.data() - text.data());
    }
    return std::nullopt;
}

std::string toValidUtf8(std::string_view text)
{
    if (QByteArrayView(text).isValidUtf8())
        return std::string(text);
    std::string valid;
    for (const Utf8Character c : Utf8Characters(text))
        appendUtf8(valid, c.code);
    return valid;
}

std::size_t characterCount(std::string_view text)
{
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); }));
}

std::size_t utf16Length(std::string_view text)
{
    std::size_t length = 0;
    for (const Utf8Character c : Utf8Characters(text))
        length += utf16Units(c.code);
    return length;
}

std::size_t displayWidth(std::string_view text)
{
    std::size_t width = 0;
    std::size_t last = 0;
    bool joined = false;
    for (const Utf8Character c : Utf8Characters(text)) {
        const auto code = static_cast<UChar32>(c.code);
        if (code < 0x300) {
            width += last = 1;
        } else if (code == 0xfe0f && last == 1) { // asks for the emoji form
            ++width;
            last = 2;
        } else if ((U_GET_GC_MASK(code) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0 &&
                   !(last == 2 && (joined || u_hasBinaryProperty(code, UCHAR_EMOJI_MODIFIER) != 0))) {
            const auto kind = u_getIntPropertyValue(code, UCHAR_EAST_ASIAN_WIDTH);
            width += last = kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
        }
        joined = code == 0x200d;
    }
    return width;
}

std::string_view firstCharacters(std::string_view text, std::size_t count)
{
    return prefixOfSize(text, count, [](char32_t) { return std::size_t{1}; });
}

std::string_view firstUtf16Units(std::string_view text, std::size_t count)
{
    return prefixOfSize(text, count, utf16Units);
}

bool isWhiteSpace(char32_t code)
{
    if (code < 0x80)
        return code == ' ' || (code >= '\t' && code <= '\r');
    return u_isUWhiteSpace(static_cast<UChar32>(code)) != 0;
}

std::string toNfc(std::string_view text)
{
    return normalised(text, icu::Normalizer2::getNFCInstance);
}

std::string toNfkc(std::string_view text)
{
    return normalised(text, icu::Normalizer2::getNFKCInstance);
}

std::string asciiLower(std::string_view text)
{
    std::string lower(text);
    for (char& c : lower)
        c = asciiLower(c);
    return lower;
}

bool equalIgnoringAsciiCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, [](char x, char y) { return asciiLower(x) == asciiLower(y); });
}

} // namespace skills
