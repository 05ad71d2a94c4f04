#include "skills/files/tree/disk_tree.h"

#include "skills/base/tr.h"

#include <cstdio>
#include <filesystem>
#include <memory>

namespace skills {
namespace {

namespace fs = std::filesystem;

FileKind kindOf(fs::file_status status)
{
    if (fs::is_regular_file(status))
        return FileKind::File;
    if (fs::is_directory(status))
        return FileKind::Folder;
    return fs::exists(status) ? FileKind::Other : FileKind::Missing;
}

QString describe(std::error_code error)
{
    return QString::fromStdString(error.message()).toLower();
}

} // namespace

FolderListing DiskTree::list(const std::string& folder) const
{
    FolderListing listing;
    std::error_code error;
    for (fs::directory_iterator it(folder, error), end; !error && it != end; it.increment(error)) {
        std::error_code ignored;
        // These three queries use the type cached in the listing, and need no further system call.
        const bool isLink = it->is_symlink(ignored);
        const FileKind kind = it->is_regular_file(ignored) ? FileKind::File
                              : it->is_directory(ignored)  ? FileKind::Folder
                                                           : kindOf(it->status(ignored));
        listing.entries.push_back({it->path().filename().string(), kind, isLink});
    }
    if (error)
        listing.error = describe(error);
    std::ranges::sort(listing.entries, {}, &FileEntry::name);
    return listing;
}

FileEntry DiskTree::entry(const std::string& path) const
{
    std::error_code ignored;
    fs::file_status status = fs::symlink_status(path, ignored);
    const bool isLink = fs::is_symlink(status);
    if (isLink)
        status = fs::status(path, ignored);
    const bool isExecutable =
        fs::exists(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    const bool isPrivate =
        fs::exists(status) &&
        (status.permissions() & (fs::perms::group_read | fs::perms::others_read)) == fs::perms::none;
    return {std::string(nameOf(path)),
            kindOf(status),
            isLink,
            isExecutable,
            isLink ? fs::read_symlink(path, ignored).generic_string() : "",
            isPrivate};
}

std::string DiskTree::realPath(const std::string& path) const
{
    std::error_code error;
    fs::path real = fs::canonical(path, error);
    if (error)
        real = fs::weakly_canonical(absolutePath(path), error);
    return error ? absolutePath(path) : real.generic_string();
}

FileContents DiskTree::read(const std::string& path) const
{
    // Gets the size first: that fails for a pipe or a device, where opening would block.
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) {
        const FileEntry found = entry(path);
        if (found.kind == FileKind::Missing && found.isLink)
            return {.error = Tr::tr("it is a link that leads nowhere"), .isMissing = true};
        if (found.kind == FileKind::Other)
            return {.error = Tr::tr("it is a pipe or a device, not a file")};
        return {.error = describe(error), .isMissing = error == std::errc::no_such_file_or_directory};
    }
    if (size > fileLimit_)
        return {.error = Tr::tr("it is too large, at %1 bytes; the limit is %2 MiB")
                             .arg(grouped(size))
                             .arg(fileLimit_ >> 20)};

    FileContents contents;
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (file) {
        std::setvbuf(file.get(), nullptr, _IONBF, 0);
        contents.bytes.resize(size);
        contents.bytes.resize(std::fread(contents.bytes.data(), 1, size, file.get()));
    }
    if (!file || std::ferror(file.get()) != 0)
        return {.error = describe({errno, std::generic_category()})};
    return contents;
}

} // namespace skills
