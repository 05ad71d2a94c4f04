#include "skills/base/hidden_text.h"

#include "skills/base/unicode.h"

#include <QChar>

namespace skills {

namespace {

constexpr bool isTag(char32_t code)
{
    return code >= 0xe0000 && code <= 0xe007f;
}

bool isInvisible(char32_t code)
{
    return (code >= 0x200b && code <= 0x200f) || (code >= 0x202a && code <= 0x202e) ||
           (code >= 0x2060 && code <= 0x2064) || (code >= 0x2066 && code <= 0x2069) || code == 0xfeff ||
           code == 0x1b || code == 0x3164 || code == 0xffa0 || isTag(code) ||
           (code >= 0xe0100 && code <= 0xe01ef);
}

char32_t codeAt(std::string_view text, std::size_t offset)
{
    return (*Utf8Characters(text.substr(offset))).code;
}

char32_t codeBefore(std::string_view text, std::size_t offset)
{
    while (offset > 0 && (static_cast<unsigned char>(text[--offset]) & 0xc0) == 0x80) {
    }
    return codeAt(text, offset);
}

bool isEmojiPart(char32_t code)
{
    return code >= 0x1f000 || code == 0xfe0f || (code >= 0x2190 && code <= 0x2bff);
}

bool joinsLetters(char32_t code)
{
    const QChar::Script script = QChar::script(code);
    return code >= 0x590 && (QChar::isLetter(code) || QChar::isMark(code)) && script != QChar::Script_Han &&
           script != QChar::Script_Latin && script != QChar::Script_Greek &&
           script != QChar::Script_Hiragana && script != QChar::Script_Katakana &&
           script != QChar::Script_Hangul;
}

bool isNeeded(std::string_view text, Span run)
{
    const char32_t code = codeAt(text, run.begin);
    const char32_t before = codeBefore(text, run.begin);
    const char32_t after = codeAt(text, run.end);
    const std::size_t length = characterCount(run.of(text));
    const bool isFlag =
        before == 0x1f3f4 && isTag(code) && length <= 7 && codeBefore(text, run.end) == 0xe007f;
    if (isFlag || length > 1)
        return isFlag;
    const bool isJoinerOrMark = code >= 0x200b && code <= 0x200f;
    return (code == 0xfeff && run.begin == 0) ||
           (code == 0x200d && isEmojiPart(before) && isEmojiPart(after)) ||
           (isJoinerOrMark && (joinsLetters(before) || joinsLetters(after))) ||
           (code >= 0xe0100 && QChar::script(before) == QChar::Script_Han);
}

} // namespace

std::vector<Span> findHiddenText(std::string_view text)
{
    std::vector<Span> runs;
    for (const char lead : {'\x1b', '\xe2', '\xe3', '\xef', '\xf3'}) {
        for (std::size_t at = text.find(lead); at != std::string_view::npos; at = text.find(lead, at + 1)) {
            if (!isInvisible(codeAt(text, at)) || (at > 0 && isInvisible(codeBefore(text, at))))
                continue;
            Span run{at, at};
            while (isInvisible(codeAt(text, run.end)))
                run.end += (*Utf8Characters(text.substr(run.end))).bytes.size();
            if (!isNeeded(text, run))
                runs.push_back(run);
            at = run.end - 1;
        }
    }
    std::ranges::sort(runs, {}, &Span::begin);
    return runs;
}

std::string withHiddenTextShown(std::string_view text)
{
    std::string shown;
    std::size_t reached = 0;
    for (const Span run : findHiddenText(text)) {
        shown += Span{reached, run.begin}.of(text);
        for (const Utf8Character c : Utf8Characters(run.of(text)))
            shown += "‹U+" + QByteArray::number(c.code, 16).toUpper().toStdString() + "›";
        reached = run.end;
    }
    return shown.append(text.substr(reached));
}

} // namespace skills
