#pragma once

#include <optional>
#include <string>

namespace skills {

/// Both sides' changes to `base`, or nothing if they touch the same lines.
std::optional<std::string> mergeTexts(std::string_view base, std::string_view mine, std::string_view theirs);

} // namespace skills
