// What a text, prose or script, takes from outside the skill. Each span is of one name.

#pragma once

#include "skills/base/text.h"

namespace skills {

/// Those of web addresses, less the local and the example ones.
std::vector<Span> findHosts(std::string_view text);
/// What `pip install`, `npm install`, `npx` and the like are given.
std::vector<Span> findPackages(std::string_view text);
/// Environment variables that code reads, and those whose name marks a key or a token.
std::vector<Span> findVariables(std::string_view text);
/// From tool names such as `mcp__server__tool`.
std::vector<Span> findMcpServers(std::string_view text);

} // namespace skills
