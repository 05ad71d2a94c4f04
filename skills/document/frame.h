#pragma once

#include "skills/base/lines.h"

namespace skills {

/// Where a file's frontmatter is, read leniently as its author meant it. Each agent is stricter in its own
/// way.
struct Frame {
    enum class State { Absent, Unclosed, Closed };

    State state = State::Absent;
    Span lead;   // the text before the opening line, without a byte order mark
    Span opener; // the two `---` lines, without their endings
    Span closer;
    Span yaml;
    std::size_t bodyBegin = 0;

    bool isClosed() const { return state == State::Closed; }
};

Frame findFrame(std::string_view text);

} // namespace skills
