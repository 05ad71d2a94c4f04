#pragma once

#include <string>
#include <string_view>

namespace skills {

/// The text as Claude's tokenizer receives it: NFC, odd spaces made plain, controls dropped.
/// The result points into `text` if nothing had to change, and into `buffer` otherwise.
std::string_view normaliseForClaude(std::string_view text, bool straightenQuotes, std::string& buffer);

} // namespace skills
