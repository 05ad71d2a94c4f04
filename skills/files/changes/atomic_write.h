#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace skills {

/// The temporary name of a file just before it replaces another, if the studio's staging folder cannot be
/// used. Scans skip it, and the next write to its folder removes it.
inline constexpr std::string_view stagedFileName = ".skill-studio-staged";

struct WriteOptions {
    // The mode of a file that does not exist yet.
    bool isExecutable = false;
    bool isPrivate = false;
    /// Runs just before the old file is replaced, while no other writer can. It may throw.
    std::function<void()> lastCheck;
};

/// Replaces a file's contents in one step, through any link, keeping its permissions and, where allowed,
/// its owner. Throws Failure, in which case the old file is untouched.
void writeAtomically(const std::string& path, std::string_view bytes, const WriteOptions& options = {});

/// Removes the temporary files that killed processes left in the studio's staging folder.
void removeStagedFiles();

/// Throws Failure for a name that is not UTF-8, which Qt and archives would spell differently.
void requireUtf8Name(std::string_view path);

} // namespace skills
