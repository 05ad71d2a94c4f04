#pragma once

#include "skills/base/unicode.h"

#include <algorithm>
#include <vector>

namespace skills {

/// A range of bytes.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::size_t size() const { return end - begin; }
    bool empty() const { return begin == end; }
    bool contains(std::size_t offset) const { return begin <= offset && offset < end; }
    Span shifted(std::size_t by) const { return {begin + by, end + by}; }
    std::string_view of(std::string_view text) const { return text.substr(begin, size()); }
    bool operator==(const Span&) const = default;
};

/// Where `part`, a view into `text`, lies in it.
inline Span spanWithin(std::string_view text, std::string_view part)
{
    const auto begin = static_cast<std::size_t>(part.data() - text.data());
    return {begin, begin + part.size()};
}

inline bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

inline bool contains(std::string_view text, char c)
{
    return text.find(c) != std::string_view::npos;
}

template <class Range, class Value>
bool holds(const Range& range, const Value& value)
{
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/// Like `find`, and much faster in long text, where the first byte of `part` is common.
std::size_t findText(std::string_view text, std::string_view part, std::size_t from = 0);

std::size_t countOf(std::string_view text, char c);

std::string_view trimmed(std::string_view text);
std::string_view trimmedStart(std::string_view text);
std::string_view trimmedEnd(std::string_view text);
/// The longest prefix of a text that has only ASCII letters, digits and the characters in `further`.
std::string_view leadingName(std::string_view text, std::string_view further);
/// Trims, and turns each run of white space into one space.
std::string collapsed(std::string_view text);
std::string replaced(std::string_view text, std::string_view from, std::string_view to);
std::vector<std::string_view> split(std::string_view text, char separator);

template <class Range>
std::string joined(const Range& parts, std::string_view separator)
{
    std::string text;
    std::string_view next;
    for (const auto& part : parts) {
        text.append(next).append(part);
        next = separator;
    }
    return text;
}

/// The start of a text on one line, for quoting in a message: credentials masked, invisible characters spelt
/// out.
QString excerpt(std::string_view text, std::size_t characters = 60);

/// The number of single-byte insertions, removals, changes and swaps between two short texts.
std::size_t editDistance(std::string_view a, std::string_view b);

} // namespace skills
