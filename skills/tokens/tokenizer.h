#pragma once

#include <QString>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace skills {

enum class Tokenizer { Claude5, Claude3, O200k };

inline constexpr std::array allTokenizers{Tokenizer::Claude5, Tokenizer::Claude3, Tokenizer::O200k};

using Tokens = std::int64_t;

std::string_view tokenizerId(Tokenizer tokenizer);
QString tokenizerTitle(Tokenizer tokenizer);
std::optional<Tokenizer> findTokenizer(std::string_view id);

/// Counts UTF-8 text. Safe to call from any thread.
Tokens countTokens(std::string_view text, Tokenizer tokenizer);

} // namespace skills
