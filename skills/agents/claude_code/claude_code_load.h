#pragma once

#include "skills/agents/reading.h"

namespace skills {

/// A place in a skill's text that Claude Code fills in, or where a backslash keeps it from that.
struct ArgumentPlace {
    enum class Kind { All, Numbered, Named, Escape };

    Kind kind;
    Span span;
    std::size_t number = 0; // of the argument, from 0
};

/// `names` are those of the `arguments` field.
std::vector<ArgumentPlace> findArgumentPlaces(std::string_view text, std::span<const std::string> names = {});

FullLoad loadAsClaudeCode(const SkillSource& source, const Reading& reading, std::string_view arguments);

} // namespace skills
