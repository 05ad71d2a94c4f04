#pragma once

// Characters in UTF-8 text. The domain counts bytes; people count characters; Qt counts UTF-16 units.

#include <QStringList>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace skills {

inline constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";

/// Decodes one character and moves past it. Bad bytes read as U+FFFD.
char32_t takeCodePoint(const char*& at, const char* end);
void appendUtf8(std::string& text, char32_t code);

struct Utf8Character {
    char32_t code = 0;
    std::string_view bytes;
};

/// The characters of a text, for a range-based loop.
class Utf8Characters {
public:
    explicit Utf8Characters(std::string_view text) : rest_(text) { ++*this; }

    Utf8Characters begin() const { return *this; }
    static std::default_sentinel_t end() { return {}; }
    bool operator!=(std::default_sentinel_t /*end*/) const { return !current_.bytes.empty(); }
    Utf8Character operator*() const { return current_; }
    void operator++()
    {
        const char* at = rest_.data();
        std::size_t size = rest_.empty() ? 0 : 1;
        current_.code = rest_.empty() ? 0 : static_cast<unsigned char>(*at);
        if (current_.code >= 0x80) {
            current_.code = takeCodePoint(at, at + rest_.size());
            size = static_cast<std::size_t>(at - rest_.data());
        }
        current_.bytes = rest_.substr(0, size);
        rest_.remove_prefix(size);
    }

private:
    std::string_view rest_;
    Utf8Character current_;
};

/// Keeps a leading byte order mark, which QString::fromUtf8 would drop.
QString toQString(std::string_view text);

std::optional<std::size_t> firstBadUtf8(std::string_view text);
std::string toValidUtf8(std::string_view text);

std::size_t characterCount(std::string_view text);
std::size_t utf16Length(std::string_view text);
/// Columns in a terminal: wide characters and emoji take two, combining marks none.
std::size_t displayWidth(std::string_view text);
std::string_view firstCharacters(std::string_view text, std::size_t count);
std::string_view firstUtf16Units(std::string_view text, std::size_t count);

bool isWhiteSpace(char32_t code);
std::string toNfc(std::string_view text);
std::string toNfkc(std::string_view text);

constexpr char asciiLower(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c | 0x20) : c;
}

constexpr bool isAsciiDigit(char c)
{
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiAlphanumeric(char c)
{
    return isAsciiDigit(c) || (asciiLower(c) >= 'a' && asciiLower(c) <= 'z');
}

std::string asciiLower(std::string_view text);
bool equalIgnoringAsciiCase(std::string_view a, std::string_view b);

} // namespace skills
