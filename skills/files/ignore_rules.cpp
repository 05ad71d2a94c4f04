#include "skills/files/ignore_rules.h"

#include "skills/document/limits.h"
#include "skills/document/lines.h"
#include "skills/files/paths.h"

#include <span>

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

std::u32string foldedCharacters(std::string_view text)
{
    std::u32string characters;
    for (const Utf8Character c : Utf8Characters(text))
        characters += QChar::toCaseFolded(c.code);
    return characters;
}

std::optional<std::size_t> stepOver(std::u32string_view glob, std::size_t at, char32_t c)
{
    const std::size_t close = glob[at] == '[' ? glob.find(']', at + 2) : std::u32string_view::npos;
    if (close == std::u32string_view::npos) {
        const bool isEscape = glob[at] == '\\' && at + 1 < glob.size();
        const std::size_t literal = at + (isEscape ? 1 : 0);
        return glob[at] == '?' || glob[literal] == c ? std::optional(literal + 1) : std::nullopt;
    }
    const bool isNegated = glob[at + 1] == '!' || glob[at + 1] == '^';
    bool found = false;
    for (std::size_t i = at + (isNegated ? 2 : 1); i < close; ++i) {
        const char32_t low = glob[i];
        i += glob[i + 1] == '-' && i + 2 < close ? 2 : 0;
        found |= low <= c && c <= glob[i];
    }
    return found != isNegated ? std::optional(close + 1) : std::nullopt;
}

bool nameMatches(std::u32string_view glob, std::u32string_view name)
{
    return matchWithStars(
        glob, name, [](char32_t c) { return c == '*'; },
        [&](std::size_t at, char32_t c) { return stepOver(glob, at, c); });
}

std::vector<std::u32string> foldedNames(std::string_view path)
{
    std::vector<std::u32string> names;
    std::ranges::transform(split(path, '/'), std::back_inserter(names), foldedCharacters);
    return names;
}

std::vector<std::u32string> globParts(std::string_view glob)
{
    if (glob.size() > limits::globBytes)
        return {};
    std::vector<std::u32string> parts = foldedNames(glob);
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
    return partsMatch(globParts(glob), foldedNames(path));
}

void IgnoreRules::addLines(std::string_view text, std::string_view folder)
{
    text.remove_prefix(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    for (const Line& line : linesOf(text)) {
        std::string_view glob = trimmed(line.text);
        if (glob.empty() || glob.starts_with('#'))
            continue;
        const bool isNegated = glob.starts_with('!');
        glob.remove_prefix(isNegated ? 1 : 0);
        const bool onlyFolders = glob.ends_with('/');
        glob.remove_suffix(onlyFolders ? 1 : 0);
        const std::string anywhere = contains(glob, '/') ? "" : "**/";
        glob.remove_prefix(glob.starts_with('/') ? 1 : 0);
        patterns_.push_back(
            {globParts(joinPath(folder, anywhere + std::string(glob))), isNegated, onlyFolders});
    }
}

bool IgnoreRules::matches(std::string_view file) const
{
    const std::vector<std::u32string> names = foldedNames(file);
    // The empty name in front of an absolute path is no folder.
    for (std::size_t count = file.starts_with('/') ? 2 : 1; count <= names.size(); ++count) {
        const auto last = std::find_if(patterns_.rbegin(), patterns_.rend(), [&](const Pattern& pattern) {
            return (!pattern.onlyFolders || count < names.size()) &&
                   partsMatch(pattern.parts, std::span(names).first(count));
        });
        if (last != patterns_.rend() && !last->isNegated)
            return true;
    }
    return false;
}

} // namespace skills
