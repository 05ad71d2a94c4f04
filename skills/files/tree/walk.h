#pragma once

#include "skills/files/tree/file_tree.h"

#include <functional>

namespace skills {

/// Visits every file and link under a folder, without following links or entering `.git` and `node_modules`.
void forEachFileUnder(const FileTree& tree, const std::string& folder,
                      const std::function<void(const std::string& path, const FileEntry& entry)>& visit);

/// A file's bytes. Throws Failure, naming the file.
std::string readOrFail(const FileTree& tree, const std::string& path);

} // namespace skills
