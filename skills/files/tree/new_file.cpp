#include "skills/files/tree/new_file.h"

#include "skills/files/tree/walk.h"

namespace skills {

NewFile copyOfFile(const FileTree& tree, const std::string& path, std::string name)
{
    const FileEntry entry = tree.entry(path);
    return {std::move(name), readOrFail(tree, path), entry.isExecutable, entry.isPrivate};
}

} // namespace skills
