#pragma once

#include "skills/base/lines.h"

namespace skills {

/// Where a file's frontmatter lies, as its author meant it. Agents are stricter, each in its own way.
struct Frame {
    enum class State { Absent, Unclosed, Closed };

    State state = State::Absent;
    Span lead;   // what stands before the opening line, less a byte order mark
    Span opener; // the two `---` lines, without their endings
    Span closer;
    Span yaml;
    std::size_t bodyBegin = 0;

    bool isClosed() const { return state == State::Closed; }
};

Frame findFrame(std::string_view text);

} // namespace skills
