#include "skills/tokens/claude_counter.h"

#include "skills/base/unicode.h"
#include "skills/tokens/claude_normalisation.h"

#include <unicode/uchar.h>

#include <numeric>

namespace skills {
namespace {

enum class RunKind : std::uint8_t { Word, Sign, Digits, Blank, Single, End };

constexpr unsigned marksBegin = 1;
constexpr unsigned marksEnd = 2;
constexpr unsigned marksCase = 4;

constexpr auto asciiRunKinds = [] {
    std::array<RunKind, 128> kinds{};
    for (unsigned c = 0; c < kinds.size(); ++c) {
        kinds[c] = (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? RunKind::Word
                   : c >= '0' && c <= '9'                 ? RunKind::Digits
                   : c <= ' '                             ? RunKind::Blank
                                                          : RunKind::Sign;
    }
    return kinds;
}();

struct RunCharacter {
    RunKind kind;
    const char* end;
};

RunCharacter wideRunCharacter(const char* at, const char* end)
{
    const auto c = static_cast<UChar32>(takeCodePoint(at, end));
    if (c > 0xffff || (c >= 0x3001 && c <= 0x303f) || (c >= 0x3400 && c <= 0x4dbf) ||
        (c >= 0x4e00 && c <= 0x9fff) || (c >= 0xf900 && c <= 0xfaff) || (c >= 0xac00 && c <= 0xd7a3))
        return {RunKind::Single, at};
    if (u_isUAlphabetic(c) != 0)
        return {RunKind::Word, at};
    constexpr std::uint32_t signs =
        U_GC_P_MASK | U_GC_S_MASK | U_GC_M_MASK | U_GC_CF_MASK | U_GC_CN_MASK | U_GC_ND_MASK | U_GC_NO_MASK;
    return {(U_GET_GC_MASK(c) & signs) != 0 ? RunKind::Sign : RunKind::Single, at};
}

inline RunCharacter runCharacter(const char* at, const char* end)
{
    if (at == end)
        return {RunKind::End, at};
    const auto byte = static_cast<unsigned char>(*at);
    if (byte < 0x80) [[likely]]
        return {asciiRunKinds[byte], at + 1};
    return wideRunCharacter(at, end);
}

inline const char* runEnd(RunKind kind, const char* at, const char* end)
{
    if (kind == RunKind::Word)
        at = skipBytes(at, end,
                       [](std::uint64_t word) { return bytesBetween(word | eachByte * 0x20, 'a', 'z'); });
    for (RunCharacter c = runCharacter(at, end); c.kind == kind; c = runCharacter(at, end))
        at = c.end;
    return at;
}

bool isContraction(std::string_view word)
{
    return word == "s" || word == "t" || word == "d" || word == "m" || word == "ll" || word == "re" ||
           word == "ve";
}

bool isApostropheBeforeWord(const char* at, const char* end)
{
    return *at == '\'' && runCharacter(at + 1, end).kind == RunKind::Word;
}

struct Run {
    const char* end;
    unsigned marks;
};

inline Run signRun(const char* at, const char* end, bool afterSpace)
{
    if (isApostropheBeforeWord(at, end)) {
        const char* const stop = runEnd(RunKind::Word, at + 1, end);
        return isContraction({at + 1, stop}) ? Run{stop, marksEnd} : Run{at + 1, 0};
    }
    const char* const stop = runEnd(RunKind::Sign, at, end);
    const bool oneSpaceFollows = stop < end && *stop == ' ' && (stop + 1 == end || stop[1] != ' ');
    return {stop, (afterSpace ? marksBegin : 0) | (oneSpaceFollows ? marksEnd : 0)};
}

inline Run nextRun(const char* at, RunCharacter first, const char* end, bool afterSpace)
{
    switch (first.kind) {
    case RunKind::Word:
        return {runEnd(RunKind::Word, at, end), marksBegin | marksEnd | marksCase};
    case RunKind::Sign:
        return signRun(at, end, afterSpace);
    case RunKind::Digits:
        return {runEnd(RunKind::Digits, at, end), 0};
    case RunKind::Blank: {
        const auto blank = static_cast<unsigned char>(*at);
        return {skipBytes(at, end, [=](std::uint64_t word) { return bytesBetween(word, blank, blank); }), 0};
    }
    default:
        return {first.end, 0};
    }
}

} // namespace

std::size_t ClaudeCounter::count(std::string_view text)
{
    text = normaliseForClaude(text, family_ == Family::Claude3, normalised_);
    const char* const end = text.data() + text.size();
    const auto compute = [this](std::string_view run, unsigned marks) { return countRun(run, marks); };

    std::size_t total = 0;
    unsigned previousMarks = 0;
    for (const char* at = text.data(); at < end;) {
        // A single space between an end marker and a begin marker is not written.
        const bool maySeam = (previousMarks & marksEnd) != 0 && *at == ' ' && at + 1 < end && at[1] != ' ';
        at += maySeam ? 1 : 0;
        const Run run = nextRun(at, runCharacter(at, end), end, at > text.data() && at[-1] == ' ');
        total += maySeam && (run.marks & marksBegin) == 0 ? 1 : 0;
        total += cache_.count(at, run.end, end, run.marks, compute);
        previousMarks = run.marks;
        at = run.end;
    }
    return total;
}

std::size_t ClaudeCounter::countRun(std::string_view run, unsigned marks)
{
    marked_.clear();
    if ((marks & marksCase) != 0) {
        markWord(run);
    } else {
        if ((marks & marksBegin) != 0)
            marked_ += PieceTrie::wordBegin;
        marked_ += run;
    }
    if ((marks & marksEnd) != 0)
        marked_ += PieceTrie::wordEnd;
    return tileMarked();
}

void ClaudeCounter::markWord(std::string_view word)
{
    const auto lowered = [](char32_t code) {
        // The dotted capital I has no one-character lower case, and stays as it is.
        return code < 0x80    ? static_cast<char32_t>(asciiLower(static_cast<char>(code)))
               : code == U'İ' ? code
                              : static_cast<char32_t>(u_tolower(static_cast<UChar32>(code)));
    };
    std::size_t letters = 0;
    std::size_t capitals = 0;
    bool startsWithCapital = false;
    for (const Utf8Character c : Utf8Characters(word)) {
        const bool isCapital = lowered(c.code) != c.code;
        startsWithCapital |= isCapital && letters == 0;
        capitals += isCapital ? 1 : 0;
        ++letters;
    }
    const bool isTitle = startsWithCapital && capitals == 1;
    const bool isCaps = family_ == Family::Claude3 && letters >= 4 && capitals == letters;
    if (isTitle || isCaps)
        marked_ += isTitle ? PieceTrie::shift : PieceTrie::caps;
    marked_ += PieceTrie::wordBegin;
    if (!isTitle && !isCaps) {
        marked_ += word;
        return;
    }
    for (const Utf8Character c : Utf8Characters(word))
        appendUtf8(marked_, lowered(c.code));
}

std::size_t ClaudeCounter::tileMarked()
{
    // Any single byte costs one, which covers markers and characters that no piece holds.
    fewest_.resize(marked_.size() + 1);
    std::iota(fewest_.begin(), fewest_.end(), 0);
    for (std::size_t at = 0; at < marked_.size(); ++at) {
        const std::uint32_t withOneMore = fewest_[at] + 1;
        // Prunes: no split through this position can beat the best complete one so far.
        if (withOneMore >= fewest_.back())
            continue;
        const auto reach = [&](std::size_t length) {
            fewest_[at + length] = std::min(fewest_[at + length], withOneMore);
        };
        reach(1);
        trie_.forEachPrefix(std::string_view(marked_).substr(at), reach);
    }
    return fewest_.back();
}

} // namespace skills
