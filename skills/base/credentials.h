#pragma once

#include "skills/base/text.h"

namespace skills {

struct Credential {
    Span span;
    const char* kind; // untranslated; pass it to tr()
};

/// Finds keys and tokens with a known format, and random-looking values assigned to a name such as `api_key`.
/// Placeholders such as `sk-xxxx` are skipped.
std::vector<Credential> findCredentials(std::string_view text);

/// The text with all but the start of each credential hidden.
std::string masked(std::string_view text);

} // namespace skills
