#pragma once

#include "skills/base/text.h"

namespace skills {

struct Credential {
    Span span;
    const char* kind; // a translation source
};

/// Keys and tokens whose form gives them away, and random-looking values given to a name such as `api_key`.
/// Stand-ins such as `sk-xxxx` are passed over.
std::vector<Credential> findCredentials(std::string_view text);

/// The text with all but the start of each credential hidden.
std::string masked(std::string_view text);

} // namespace skills
