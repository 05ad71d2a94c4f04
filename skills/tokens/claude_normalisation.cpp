#include "skills/tokens/claude_normalisation.h"

#include "skills/base/text.h"
#include "skills/base/unicode.h"
#include "skills/tokens/byte_words.h"

#include <optional>

namespace skills {
namespace {

std::optional<std::string_view> replacementFor(char32_t c, bool straightenQuotes)
{
    if (c == 0 || c == 0xa0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200a) || c == 0x2028 || c == 0x2029 ||
        c == 0x202f || c == 0x205f)
        return " ";
    if (c < 0xa0 || (c >= 0xe000 && c <= 0xf8ff))
        return "";
    if (straightenQuotes && (c == U'‘' || c == U'’'))
        return "'";
    if (straightenQuotes && (c == U'“' || c == U'”'))
        return "\"";
    if (c == 0xfffd) // also stands for bad UTF-8, which must not be taken for a marker
        return "\ufffd";
    return std::nullopt;
}

const char* skipOrdinaryAscii(const char* at, const char* end)
{
    return skipBytes(at, end, [](std::uint64_t word) {
        return bytesBetween(word, ' ', '~') | bytesBetween(word, '\t', '\n');
    });
}

} // namespace

std::string_view normaliseForClaude(std::string_view text, bool straightenQuotes, std::string& buffer)
{
    text = text.substr(0, text.find_last_not_of(" \t\n\r\f\v") + 1);
    const char* const end = text.data() + text.size();
    const char* copied = text.data();
    buffer.clear();
    for (const char* at = skipOrdinaryAscii(copied, end); at < end;) {
        // Only non-ASCII characters can compose, and at most with the character before them. If that one is
        // not ASCII, the current one is a control character, which never composes.
        const char* const begin = at > copied && static_cast<unsigned char>(at[-1]) < 0x80 ? at - 1 : at;
        const char* stop = at + 1;
        while (stop < end && static_cast<unsigned char>(*stop) >= 0x80)
            ++stop;
        const std::string_view stretch(begin, static_cast<std::size_t>(stop - begin));
        const std::string composed = toNfc(stretch);
        std::string changed;
        for (const Utf8Character c : Utf8Characters(composed)) {
            const bool ordinary = (c.code >= ' ' && c.code <= '~') || c.code == '\t' || c.code == '\n';
            changed += ordinary ? c.bytes : replacementFor(c.code, straightenQuotes).value_or(c.bytes);
        }
        if (changed != stretch) {
            buffer.append(copied, begin).append(changed);
            copied = stop;
        }
        at = skipOrdinaryAscii(stop, end);
    }
    if (copied == text.data())
        return text;
    return buffer.append(copied, end);
}

} // namespace skills
