#include "skills/base/text.h"

#include "skills/base/byte_block.h"
#include "skills/base/credentials.h"
#include "skills/base/hidden_text.h"

#include <numeric>

namespace skills {

std::size_t findText(std::string_view text, std::string_view part, std::size_t from)
{
    if (part.empty())
        return text.find(part, from);
    // Compares the first, middle and last byte first, which rules out most positions.
    const std::size_t middle = part.size() / 2;
    const std::size_t last = part.size() - 1;
    const auto mayMatch = [middle, last, a = part[0], b = part[middle], c = part[last]](const char* at) {
        return (bytesAt(at) == static_cast<unsigned char>(a)) &
               (bytesAt(at + middle) == static_cast<unsigned char>(b)) &
               (bytesAt(at + last) == static_cast<unsigned char>(c));
    };
    for (; from + blockBytes + last <= text.size(); from += blockBytes) {
        std::uint64_t places = testBlock(text.data() + from, mayMatch);
        for (; places != 0; places &= places - 1) {
            if (const std::size_t at = from + std::countr_zero(places); text.substr(at).starts_with(part))
                return at;
        }
    }
    return text.find(part, from);
}

std::size_t countOf(std::string_view text, char c)
{
    std::size_t count = 0;
    for (; text.size() >= blockBytes; text.remove_prefix(blockBytes)) {
        for (std::uint64_t places = testBlock(
                 text.data(), [c](const char* at) { return bytesAt(at) == static_cast<unsigned char>(c); });
             places != 0; places &= places - 1)
            ++count;
    }
    return count + static_cast<std::size_t>(std::ranges::count(text, c));
}

std::string_view trimmedStart(std::string_view text)
{
    for (const Utf8Character c : Utf8Characters(text)) {
        if (!isWhiteSpace(c.code))
            break;
        text.remove_prefix(c.bytes.size());
    }
    return text;
}

std::string_view trimmedEnd(std::string_view text)
{
    while (!text.empty()) {
        std::size_t last = text.size() - 1;
        while (last > 0 && text.size() - last < 3 && (text[last] & 0xc0) == 0x80)
            --last;
        const Utf8Character c = *Utf8Characters(text.substr(last));
        if (!isWhiteSpace(c.code) || last + c.bytes.size() != text.size())
            break;
        text = text.substr(0, last);
    }
    return text;
}

std::string_view trimmed(std::string_view text)
{
    return trimmedEnd(trimmedStart(text));
}

std::string_view leadingName(std::string_view text, std::string_view further)
{
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if(text,
                                                                        [&](char c) {
                                                                            return !isAsciiAlphanumeric(c) &&
                                                                                   !contains(further, c);
                                                                        }) -
                                                   text.begin()));
}

std::string collapsed(std::string_view text)
{
    std::string result;
    result.reserve(text.size());
    for (const Utf8Character c : Utf8Characters(trimmed(text))) {
        if (!isWhiteSpace(c.code))
            result += c.bytes;
        else if (result.back() != ' ')
            result += ' ';
    }
    return result;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to)
{
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t at = text.find(separator); at != std::string_view::npos; at = text.find(separator)) {
        parts.push_back(text.substr(0, at));
        text.remove_prefix(at + 1);
    }
    parts.push_back(text);
    return parts;
}

QString excerpt(std::string_view text, std::size_t characters)
{
    // Masks before cutting, since a truncated credential would no longer be recognised.
    const std::string safe = masked(firstCharacters(text, characters + 100));
    const std::string_view start = firstCharacters(safe, characters);
    return toQString(withHiddenTextShown(collapsed(start))) + (start.size() < safe.size() ? "…" : "");
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> beforeLast(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        beforeLast.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], beforeLast[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace skills
