#include "skills/files/ignore_rules.h"

#include "skills/document/lines.h"
#include "skills/files/paths.h"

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

bool nameMatches(std::string_view globText, std::string_view name)
{
    const std::u32string glob = foldedCharacters(globText);
    return matchWithStars(
        glob, foldedCharacters(name), [](char32_t c) { return c == '*'; },
        [&](std::size_t at, char32_t c) { return stepOver(glob, at, c); });
}

} // namespace

bool globMatches(std::string_view glob, std::string_view path)
{
    std::vector<std::string_view> parts = split(glob, '/');
    if (parts.back() == "**") // means what is inside, not the folder itself
        parts.emplace_back("*");
    return matchWithStars(
        parts, split(path, '/'), [](std::string_view part) { return part == "**"; },
        [&](std::size_t at, std::string_view name) {
            return nameMatches(parts[at], name) ? std::optional(at + 1) : std::nullopt;
        });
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
        patterns_.push_back({joinPath(folder, anywhere + std::string(glob)), isNegated, onlyFolders});
    }
}

bool IgnoreRules::matches(std::string_view file) const
{
    for (std::size_t end = 0; end != std::string_view::npos;) {
        end = file.find('/', end + 1);
        const auto last = std::find_if(patterns_.rbegin(), patterns_.rend(), [&](const Pattern& pattern) {
            return (!pattern.onlyFolders || end != std::string_view::npos) &&
                   globMatches(pattern.glob, file.substr(0, end));
        });
        if (last != patterns_.rend() && !last->isNegated)
            return true;
    }
    return false;
}

} // namespace skills
