#pragma once

#include <string>
#include <string_view>

namespace skills {

/// Replaces a file's contents in one step, through any link, keeping its permissions and, where allowed,
/// its owner. Throws Failure, in which case the old file is untouched.
void writeAtomically(const std::string& path, std::string_view bytes);

} // namespace skills
