#include "skills/files/tree/ignore_rules.h"

#include "skills/base/limits.h"
#include "skills/base/lines.h"
#include "skills/files/tree/paths.h"

#include <cwctype>

namespace skills {
namespace {

/// Matches with stars by going back only to the last one, so that a glob full of them stays cheap.
/// `step(at, item)` gives the place behind the element at `at` if that matches `item`.
template <class Pattern, class Items, class IsStar, class Step>
bool matchWithStars(const Pattern& pattern, const Items& items, IsStar isStar, Step step)
{
    std::size_t at = 0;
    std::optional<std::pair<std::size_t, std::size_t>> retry;
    for (std::size_t item = 0; item < items.size();) {
        if (at < pattern.size() && isStar(pattern[at])) {
            retry = {++at, item};
        } else if (const auto next = at < pattern.size() ? step(at, items[item]) : std::nullopt) {
            at = *next;
            ++item;
        } else if (retry) {
            at = retry->first;
            item = ++retry->second;
        } else {
            return false;
        }
    }
    return std::all_of(pattern.begin() + static_cast<std::ptrdiff_t>(at), pattern.end(), isStar);
}

/// The end of a class such as `[:digit:]` that starts here; npos if none does.
std::size_t endOfNamedClass(std::u32string_view glob, std::size_t at)
{
    const std::size_t end =
        glob.substr(at).starts_with(U"[:") ? glob.find(U":]", at + 2) : std::u32string_view::npos;
    return end != std::u32string_view::npos ? end + 1 : end;
}

std::size_t endOfBrackets(std::u32string_view glob, std::size_t open)
{
    for (std::size_t at = open + 1; at < glob.size(); ++at) {
        if (const std::size_t end = endOfNamedClass(glob, at); end != std::u32string_view::npos)
            at = end;
        else if (glob[at] == ']' && at > open + 1)
            return at;
    }
    return std::u32string_view::npos;
}

std::optional<std::size_t> stepOver(std::u32string_view glob, std::size_t at, char32_t c)
{
    const std::size_t close = glob[at] == '[' ? endOfBrackets(glob, at) : std::u32string_view::npos;
    if (close == std::u32string_view::npos) {
        const bool isEscape = glob[at] == '\\' && at + 1 < glob.size();
        const std::size_t literal = at + (isEscape ? 1 : 0);
        return glob[at] == '?' || glob[literal] == c ? std::optional(literal + 1) : std::nullopt;
    }
    const bool isNegated = glob[at + 1] == '!' || glob[at + 1] == '^';
    bool found = false;
    for (std::size_t i = at + (isNegated ? 2 : 1); i < close; ++i) {
        if (const std::size_t end = endOfNamedClass(glob, i); end < close) {
            const std::string name(glob.begin() + i + 2, glob.begin() + end - 1);
            found |= c < 0x80 && std::iswctype(c, std::wctype(name.c_str())) != 0;
            i = end;
            continue;
        }
        const char32_t low = glob[i];
        i += glob[i + 1] == '-' && i + 2 < close ? 2 : 0;
        found |= low <= c && c <= glob[i];
    }
    return found != isNegated ? std::optional(close + 1) : std::nullopt;
}

bool nameMatches(std::u32string_view glob, std::u32string_view name)
{
    const bool endsInPlainCharacter =
        !glob.empty() && glob.back() != '*' && glob.back() != '?' && glob.back() != ']';
    if (endsInPlainCharacter && !name.ends_with(glob.back()))
        return false;
    return matchWithStars(
        glob, name, [](char32_t c) { return c == '*'; },
        [&](std::size_t at, char32_t c) { return stepOver(glob, at, c); });
}

std::vector<std::u32string> namesIn(std::string_view path, Qt::CaseSensitivity letterCase)
{
    std::vector<std::u32string> names(1);
    for (const Utf8Character c : Utf8Characters(path)) {
        if (c.code == '/')
            names.emplace_back();
        else
            names.back() += letterCase == Qt::CaseSensitive ? c.code : QChar::toCaseFolded(c.code);
    }
    return names;
}

std::vector<std::u32string> globParts(std::string_view glob, Qt::CaseSensitivity letterCase)
{
    if (glob.size() > limits::globBytes)
        return {};
    std::vector<std::u32string> parts = namesIn(glob, letterCase);
    if (parts.back() == U"**") // means what is inside, not the folder itself
        parts.emplace_back(U"*");
    return parts;
}

bool partsMatch(const std::vector<std::u32string>& parts, std::span<const std::u32string> names)
{
    return matchWithStars(
        parts, names, [](std::u32string_view part) { return part == U"**"; },
        [&](std::size_t at, std::u32string_view name) {
            return nameMatches(parts[at], name) ? std::optional(at + 1) : std::nullopt;
        });
}

} // namespace

bool globMatches(std::string_view glob, std::string_view path)
{
    return partsMatch(globParts(glob, Qt::CaseInsensitive), namesIn(path, Qt::CaseInsensitive));
}

void IgnoreRules::addLines(std::string_view text, std::string_view folder)
{
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (const Line& line : linesOf(text)) {
        std::string_view glob = trimmed(line.text);
        // A backslash keeps the space behind it.
        if (glob.ends_with('\\') && contains(line.text, std::string(glob) + ' '))
            glob = {glob.data(), glob.size() + 1};
        if (glob.empty() || glob.starts_with('#'))
            continue;
        const bool isNegated = glob.starts_with('!');
        glob.remove_prefix(isNegated ? 1 : 0);
        const bool onlyFolders = glob.ends_with('/');
        glob.remove_suffix(onlyFolders ? 1 : 0);
        const std::string anywhere = contains(glob, '/') ? "" : "**/";
        glob.remove_prefix(glob.starts_with('/') ? 1 : 0);
        patterns_.push_back(
            {globParts(joinPath(folder, anywhere + std::string(glob)), letterCase_), isNegated, onlyFolders});
    }
}

void IgnoreRules::forgetPatternsFor(std::string_view file)
{
    const Names names = namesIn(file, letterCase_);
    std::erase_if(patterns_,
                  [&](const Pattern& pattern) { return !pattern.isNegated && pattern.fits(names, false); });
}

bool IgnoreRules::Pattern::fits(std::span<const std::u32string> names, bool isFolder) const
{
    // The last name rules out nearly every pattern, and cheaply.
    return (isFolder || !onlyFolders) && !parts.empty() && nameMatches(parts.back(), names.back()) &&
           partsMatch(parts, names);
}

std::optional<bool> IgnoreRules::verdictOn(std::span<const std::u32string> names, bool isFolder) const
{
    const auto last = std::find_if(patterns_.rbegin(), patterns_.rend(),
                                   [&](const Pattern& pattern) { return pattern.fits(names, isFolder); });
    return last != patterns_.rend() ? std::optional(!last->isNegated) : std::nullopt;
}

std::optional<bool> IgnoreRules::verdictOn(std::string_view path, bool isFolder) const
{
    return verdictOn(namesIn(path, letterCase_), isFolder);
}

bool IgnoreRules::matches(std::string_view file) const
{
    const Names names = namesIn(file, letterCase_);
    // The empty name in front of an absolute path is no folder.
    for (std::size_t count = file.starts_with('/') ? 2 : 1; count <= names.size(); ++count) {
        if (verdictOn(std::span(names).first(count), count < names.size()).value_or(false))
            return true;
    }
    return false;
}

} // namespace skills
