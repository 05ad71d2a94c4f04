#pragma once

// Lines as people see them: one ends at a line feed, a carriage return, or both.

#include "skills/base/text.h"

namespace skills {

struct Line {
    std::string_view text; // without its ending
    std::size_t begin = 0;
    std::size_t next = 0; // where the following line begins

    std::size_t end() const { return begin + text.size(); }
    Span span() const { return {begin, end()}; }
    std::size_t indent() const { return std::min(text.find_first_not_of(" \t"), text.size()); }
    bool isBlank() const { return indent() == text.size(); }
};

/// The line that holds `offset`.
Line lineAt(std::string_view text, std::size_t offset);
std::vector<Line> linesOf(std::string_view text);

/// The first line's ending, which new lines copy; a line feed if there is none.
std::string_view lineEndingOf(std::string_view text);

/// A place for people: both count from 1, the column in characters.
struct Position {
    int line = 1;
    int column = 1;

    auto operator<=>(const Position&) const = default;
};

/// Turns offsets into positions. Ascending offsets together cost one pass over the text.
class PositionFinder {
public:
    explicit PositionFinder(std::string_view text) : text_(text) {}

    Position at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    Position position_;
};

} // namespace skills
