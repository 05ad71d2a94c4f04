#include "skills/files/git/earlier_tree.h"

#include "skills/base/text.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/git/git_repository.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/paths.h"

#include <map>
#include <mutex>

namespace skills {

namespace {

/// Shows the contents of one folder at the path of another.
class SwappedTree : public FileTree {
public:
    SwappedTree(const std::string& shown, const std::string& actual)
        : shown_(absolutePath(shown)), realShown_(disk_.realPath(shown)), actual_(disk_.realPath(actual))
    {
    }

    FolderListing list(const std::string& folder) const override { return disk_.list(actualOf(folder)); }
    FileEntry entry(const std::string& path) const override { return disk_.entry(actualOf(path)); }
    FileContents read(const std::string& path) const override { return disk_.read(actualOf(path)); }

    std::string realPath(const std::string& path) const override
    {
        const std::string real = disk_.realPath(actualOf(path));
        return isWithin(real, actual_) ? joinPath(realShown_, pathBelow(real, actual_)) : real;
    }

private:
    std::string actualOf(const std::string& path) const
    {
        const std::string absolute = absolutePath(path);
        const std::string& root = isWithin(absolute, shown_) ? shown_ : realShown_;
        return isWithin(absolute, root) ? joinPath(actual_, pathBelow(absolute, root)) : absolute;
    }

    DiskTree disk_;
    std::string shown_;
    std::string realShown_;
    std::string actual_;
};

/// Shows a git revision at the path of its working tree. Submodules, and paths outside the repository, are
/// read from the disk.
class RevisionTree : public FileTree {
public:
    explicit RevisionTree(const std::string& path) : repository_(path) {}

    bool isInRepository() const { return repository_.isOpen(); }
    bool hasUntrackedFiles() const override { return false; }

    /// Returns whether there is such a revision.
    bool load(const std::string& revision)
    {
        GitObject<git_object, git_object_free> named;
        GitObject<git_object, git_object_free> tree;
        if (!isInRepository() || git_revparse_single(named.out(), repository_.get(), revision.c_str()) != 0 ||
            git_object_peel(tree.out(), named.get(), GIT_OBJECT_TREE) != 0)
            return false;
        nodes_[repository_.folder()].mode = GIT_FILEMODE_TREE;
        const auto add = [](const char* folder, const git_tree_entry* entry, void* self) {
            auto& own = *static_cast<RevisionTree*>(self);
            const std::string parent = normalPath(joinPath(own.repository_.folder(), folder));
            own.nodes_[parent].names.emplace_back(git_tree_entry_name(entry));
            own.nodes_[joinPath(parent, git_tree_entry_name(entry))] = {
                git_tree_entry_filemode(entry), *git_tree_entry_id(entry), {}};
            return 0;
        };
        return git_tree_walk(reinterpret_cast<git_tree*>(tree.get()), GIT_TREEWALK_PRE, add, this) == 0;
    }

    FolderListing list(const std::string& folder) const override
    {
        const std::string real = realPath(folder);
        if (isOnDisk(real))
            return disk_.list(real);
        FolderListing listing;
        for (const std::string& name : nodeAt(real).names)
            listing.entries.push_back(entryIn(real, name));
        std::ranges::sort(listing.entries, {}, &FileEntry::name);
        return listing;
    }

    FileEntry entry(const std::string& path) const override
    {
        const std::string absolute = absolutePath(path);
        return entryIn(realPath(std::string(parentOf(absolute))), nameOf(absolute));
    }

    std::string realPath(const std::string& path) const override
    {
        int linksLeft = 40;
        return resolve(path.starts_with('/') ? path : joinPath(workingFolder_, path), linksLeft);
    }

    FileContents read(const std::string& path) const override
    {
        const std::string real = realPath(path);
        if (isOnDisk(real))
            return disk_.read(real);
        return kindOf(nodeAt(real)) == FileKind::File
                   ? blobAt(real, true)
                   : FileContents{.error = Tr::tr("it is not in that revision"), .isMissing = true};
    }

private:
    struct Node {
        git_filemode_t mode = GIT_FILEMODE_UNREADABLE;
        git_oid id{};
        std::vector<std::string> names;
    };

    static FileKind kindOf(const Node& node)
    {
        if (node.mode == GIT_FILEMODE_BLOB || node.mode == GIT_FILEMODE_BLOB_EXECUTABLE)
            return FileKind::File;
        return node.mode == GIT_FILEMODE_TREE ? FileKind::Folder : FileKind::Missing;
    }

    const Node& nodeAt(std::string_view real) const
    {
        static const Node absent;
        const auto found = nodes_.find(real);
        return found != nodes_.end() ? found->second : absent;
    }

    bool isOnDisk(std::string_view real) const
    {
        // `.git` stays visible, since other code finds the repository's root by it.
        if (nameOf(real) == ".git" && parentOf(real) == repository_.folder())
            return true;
        while (isWithin(real, repository_.folder()) && nodeAt(real).mode == GIT_FILEMODE_UNREADABLE)
            real = parentOf(real);
        return !isWithin(real, repository_.folder()) || nodeAt(real).mode == GIT_FILEMODE_COMMIT;
    }

    FileEntry entryIn(const std::string& realFolder, std::string_view name) const
    {
        const std::string path = joinPath(realFolder, name);
        if (isOnDisk(path))
            return disk_.entry(path);
        const bool isLink = nodeAt(path).mode == GIT_FILEMODE_LINK;
        const std::string real = isLink ? realPath(path) : path;
        return {std::string(name), isOnDisk(real) ? disk_.entry(real).kind : kindOf(nodeAt(real)), isLink,
                nodeAt(real).mode == GIT_FILEMODE_BLOB_EXECUTABLE, isLink ? blobAt(path, false).bytes : ""};
    }

    std::string resolve(std::string_view path, int& linksLeft) const
    {
        // The repository's own path has no links left to resolve.
        std::string real = isWithin(path, repository_.folder()) ? repository_.folder() : "/";
        for (const std::string_view name : split(pathBelow(path, real), '/')) {
            const std::string next = normalPath(joinPath(real, name));
            const std::string target = isOnDisk(next)                           ? disk_.entry(next).linkTarget
                                       : nodeAt(next).mode == GIT_FILEMODE_LINK ? blobAt(next, false).bytes
                                                                                : "";
            real = target.empty() || linksLeft-- <= 0
                       ? next
                       : resolve(target.starts_with('/') ? target : joinPath(real, target), linksLeft);
        }
        return real;
    }

    /// With `asCheckedOut`, line endings are converted as the repository's settings ask.
    FileContents blobAt(const std::string& real, bool asCheckedOut) const
    {
        const std::scoped_lock lock(mutex_);
        GitObject<git_blob, git_blob_free> blob;
        if (git_blob_lookup(blob.out(), repository_.get(), &nodeAt(real).id) != 0)
            return {.error = Tr::tr("the repository does not hold its contents")};
        const std::string_view raw(static_cast<const char*>(git_blob_rawcontent(blob.get())),
                                   git_blob_rawsize(blob.get()));
        if (raw.size() > limits::fileBytes)
            return {.error = Tr::tr("it is too large, at %1 bytes; the limit is %2 MiB")
                                 .arg(grouped(raw.size()))
                                 .arg(limits::fileBytes >> 20)};
        git_buf filtered{};
        const bool isFiltered =
            asCheckedOut &&
            git_blob_filter(&filtered, blob.get(), std::string(pathBelow(real, repository_.folder())).c_str(),
                            nullptr) == 0 &&
            filtered.size > 0;
        FileContents contents{std::string(isFiltered ? std::string_view(filtered.ptr, filtered.size) : raw)};
        git_buf_dispose(&filtered);
        return contents;
    }

    DiskTree disk_;
    std::string workingFolder_ = absolutePath(".");
    GitRepository repository_;
    std::map<std::string, Node, std::less<>> nodes_; // by real path
    mutable std::mutex mutex_;
};

} // namespace

std::unique_ptr<FileTree> openEarlierTree(const std::vector<std::string>& paths, const std::string& base)
{
    const std::string& path = paths.front();
    auto revision = std::make_unique<RevisionTree>(path);
    if (revision->load(base))
        return revision;
    if (paths.size() > 1 && DiskTree().entry(base).kind == FileKind::Folder)
        throw Failure(Tr::tr("A folder can be compared with only one path."));
    if (DiskTree().entry(base).kind == FileKind::Folder)
        return std::make_unique<SwappedTree>(
            DiskTree().entry(path).kind == FileKind::Folder ? path : std::string(parentOf(path)), base);
    throw Failure(revision->isInRepository()
                      ? Tr::tr("“%1” is neither a revision of this repository nor a folder. In a shallow "
                               "clone, fetch it first.")
                            .arg(toQString(base))
                      : Tr::tr("“%1” is not a folder, and %2 is in no git repository that can be opened.")
                            .arg(toQString(base), toQString(path)));
}

} // namespace skills
