#pragma once

#include "skills/base/limits.h"
#include "skills/files/tree/paths.h"

namespace skills {

/// What a path leads to once links are followed. `Other` is a pipe, a socket or a device.
enum class FileKind { Missing, File, Folder, Other };

struct FileEntry {
    std::string name;
    FileKind kind = FileKind::Missing;
    bool isLink = false;
    // These three are known only from `FileTree::entry`.
    bool isExecutable = false;
    std::string linkTarget;
    bool isPrivate = false; // only its owner may read it

    /// A link that leads nowhere exists too.
    bool exists() const { return kind != FileKind::Missing || isLink; }
};

struct FolderListing {
    std::vector<FileEntry> entries; // sorted by name
    QString error;
};

struct FileContents {
    std::string bytes;
    QString error; // a clause, such as "it is larger than 8 MiB"
    bool isMissing = false;

    bool ok() const { return error.isEmpty(); }
};

/// A file that was left out of a result because it could not be parsed.
struct FileProblem {
    std::string path;
    int line = 1;
    QString message;
};

/// The only way in which analysis reads files. Implementations are thread-safe.
class FileTree {
public:
    virtual ~FileTree() = default;

    virtual FolderListing list(const std::string& folder) const = 0;
    virtual FileEntry entry(const std::string& path) const = 0;
    /// The absolute path with every link resolved.
    virtual std::string realPath(const std::string& path) const = 0;
    virtual FileContents read(const std::string& path) const = 0;
    /// False for a git revision, to which no ignore rule applies.
    virtual bool hasUntrackedFiles() const { return true; }
};

} // namespace skills
