#pragma once

// How Codex writes the lines of its index, and shortens them to fit.

#include <cstdint>
#include <span>
#include <string>

namespace skills {

constexpr std::size_t longestCodexDescription = 1024;

struct CodexLine {
    std::string name;
    std::string description;
    std::string file;
    std::size_t keptBytes = 0; // of the description
    bool isDropped = false;

    std::string text(std::size_t descriptionBytes) const;
    /// What it takes of the budget with that much of its description.
    std::int64_t cost(std::size_t descriptionBytes) const;
};

/// Codex takes four bytes for a token, and rounds up.
std::int64_t codexTokens(std::size_t bytes);

/// Decides what is kept of each line.
void fitCodexLines(std::span<CodexLine> lines, std::int64_t room);

} // namespace skills
