#pragma once

// Input past these limits is refused quickly. docs/limits.md states them for users.

#include <cstddef>

namespace skills::limits {

inline constexpr std::size_t fileBytes = std::size_t{8} << 20;
inline constexpr std::size_t textBytesPerSkill = std::size_t{128} << 20;
inline constexpr std::size_t countedFileBytes = std::size_t{256} << 20;
inline constexpr std::size_t yamlBytes = std::size_t{128} << 10;
inline constexpr std::size_t yamlDepth = 64;
inline constexpr std::size_t yamlAliasBytes = std::size_t{1} << 20;
inline constexpr std::size_t linkBytesPerFile = std::size_t{16} << 20;
inline constexpr std::size_t folderDepth = 64;
inline constexpr std::size_t archiveBytes = std::size_t{128} << 20;
inline constexpr std::size_t mcpMessageBytes = std::size_t{1} << 20;
inline constexpr std::size_t answerBytes = std::size_t{16} << 20; // of a model, or of an MCP server
inline constexpr std::size_t filesPerSkill = 20'000;
inline constexpr std::size_t findingsPerRule = 1000;     // in one skill
inline constexpr std::size_t capabilitiesPerKind = 2000; // in one skill
inline constexpr std::size_t globBytes = 1024;

} // namespace skills::limits
