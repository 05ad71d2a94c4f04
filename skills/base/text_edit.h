#pragma once

#include "skills/base/text.h"

namespace skills {

struct TextEdit {
    Span span;
    std::string text;

    bool operator==(const TextEdit&) const = default;
};

using TextEdits = std::vector<TextEdit>;

/// Puts edits in the order of the text. Insertions at one place keep their order, ahead of a replacement.
void sortEdits(TextEdits& edits);

/// Applies edits whose spans refer to `text`. One that overlaps an earlier one is left out.
std::string applyEdits(std::string_view text, TextEdits edits);

/// The smallest single edit that turns one text into the other, never splitting a character or a CRLF.
TextEdit editBetween(std::string_view before, std::string_view after);

} // namespace skills
