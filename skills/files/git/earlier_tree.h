// An earlier state of a library, shown at the library's own paths so that the two can be compared file by
// file.

#pragma once

#include "skills/files/tree/file_tree.h"

#include <memory>

namespace skills {

/// `base` is a revision of the git repository that holds the first path or, failing that, a folder that
/// stands in for `path`. Throws Failure.
std::unique_ptr<FileTree> openEarlierTree(const std::vector<std::string>& paths, const std::string& base);

} // namespace skills
