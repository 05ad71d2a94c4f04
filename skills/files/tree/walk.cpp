#include "skills/files/tree/walk.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/tree/paths.h"

namespace skills {

void forEachFileUnder(const FileTree& tree, const std::string& folder,
                      const std::function<void(const std::string& path, const FileEntry& entry)>& visit)
{
    for (const FileEntry& entry : tree.list(folder).entries) {
        if (entry.isLink || entry.kind == FileKind::File)
            visit(joinPath(folder, entry.name), entry);
        else if (entry.kind == FileKind::Folder && entry.name != ".git" && entry.name != "node_modules")
            forEachFileUnder(tree, joinPath(folder, entry.name), visit);
    }
}

std::string readOrFail(const FileTree& tree, const std::string& path)
{
    FileContents contents = tree.read(path);
    if (!contents.ok())
        throw Failure(Tr::tr("%1 cannot be read: %2.").arg(toQString(path), contents.error));
    return std::move(contents.bytes);
}

} // namespace skills
