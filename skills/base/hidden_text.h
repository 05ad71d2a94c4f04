#pragma once

#include "skills/base/text.h"

namespace skills {

/// Runs of zero-width, direction-changing, tag and escape characters. Those that emoji and joining scripts
/// need are left out.
std::vector<Span> findHiddenText(std::string_view text);

/// The text with each such character spelt out, as ‹U+200B›.
std::string withHiddenTextShown(std::string_view text);

} // namespace skills
