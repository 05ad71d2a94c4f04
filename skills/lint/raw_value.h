#pragma once

// Reads frontmatter values as plain text, for the rules about values that YAML refuses or misreads.

#include "skills/base/lines.h"
#include "skills/base/text_edit.h"

namespace skills {

/// Whether the text from a `#` on reads as a remark about `value`, and not as more of it.
bool isRealComment(std::string_view value, std::string_view gap, std::string_view comment);

/// The value that starts at `begin` with its further lines, which are indented past `keyColumn`,
/// less a real comment at its end.
Span rawValueSpan(std::string_view yaml, std::size_t begin, std::size_t keyColumn);

/// Spells a raw value so that YAML reads every character of it.
TextEdit quoteRawValue(std::string_view yaml, Span value);

} // namespace skills
