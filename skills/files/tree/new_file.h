#pragma once

#include "skills/files/tree/file_tree.h"

namespace skills {

/// A file that is still to be written, named relative to some folder.
struct NewFile {
    std::string name;
    std::string bytes;
    bool isExecutable = false;
    bool isPrivate = false; // only its owner may read it
};

/// The file at `path` under another name, with its mode. Throws Failure.
NewFile copyOfFile(const FileTree& tree, const std::string& path, std::string name);

} // namespace skills
