// Input: a glob and a path. Where both mean the same by a glob, the C library is the second opinion.

#include "skills/base/limits.h"
#include "skills/testing/path_patterns.h"
#include "tests/fuzz/target.h"

#include <fnmatch.h>

namespace tests {
namespace {

using namespace skills;

void fuzzGlobs(std::string_view input)
{
    const std::vector<std::string> parts = partsOf(input, 2);
    const std::string& glob = parts[0];
    const std::string& path = parts[1];
    IgnoreRules rules;
    rules.addLines(glob, "docs");
    rules.matches(path);
    pathPatternsOf({glob}).matches(path);

    // With room for the escapes below.
    if (2 * input.size() + 3 > limits::globBytes)
        return;
    const bool matches = globMatches(glob, path);
    const bool isAscii = std::ranges::all_of(glob + path, [](char c) { return c >= ' ' && c <= '~'; });
    if (isAscii && !contains(glob, "**") && !contains(glob, '[') && !contains(glob + '/', "\\/"))
        require(matches == (fnmatch(glob.c_str(), path.c_str(), FNM_PATHNAME | FNM_CASEFOLD) == 0),
                "fnmatch agrees");

    std::string escaped;
    for (const char c : path)
        escaped.append(contains("*?[\\", c) ? "\\" : "").push_back(c);
    require(globMatches(escaped, path) && globMatches("**/" + escaped, "a/b/" + path),
            "an escaped path matches itself");
}

FUZZ_TARGET(fuzzGlobs)

} // namespace
} // namespace tests
