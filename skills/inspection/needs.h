// Finds what prose or a script needs from outside the skill. Each span covers one name.

#pragma once

#include "skills/base/text.h"

namespace skills {

/// The hosts of web addresses, except local and example hosts.
std::vector<Span> findHosts(std::string_view text);
/// What `pip install`, `npm install`, `npx` and the like are given.
std::vector<Span> findPackages(std::string_view text);
/// Environment variables that code reads, and those whose name marks a key or a token.
std::vector<Span> findVariables(std::string_view text);
/// From tool names such as `mcp__server__tool`.
std::vector<Span> findMcpServers(std::string_view text);

} // namespace skills
