// The commands in a text that a reviewer must know of.

#pragma once

#include "skills/base/text.h"

namespace skills {

/// Each `` !`command` `` and ```` ```! ```` fence from `begin` on. Claude Code runs them when it loads the
/// skill.
std::vector<Span> findLoadCommands(std::string_view text, std::size_t begin);

/// Each download that is handed straight to a shell or an interpreter.
std::vector<Span> findPipedDownloads(std::string_view text);

} // namespace skills
