#pragma once

#include <optional>
#include <string_view>

namespace skills {

/// How many characters come before the first words that say when to use a skill, in English or Chinese.
std::optional<std::size_t> findWhenCue(std::string_view description);

/// Whether the cues are in the description's language.
bool isEnglishOrChinese(std::string_view description);

} // namespace skills
