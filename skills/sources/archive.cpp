#include "skills/sources/archive.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/files/tree/walk.h"

#include <archive.h>
#include <archive_entry.h>
#include <set>

namespace skills {

namespace {

using ArchiveHandle = std::unique_ptr<archive, int (*)(archive*)>;

std::string safeEntryName(archive_entry* entry)
{
    const char* written = archive_entry_pathname_utf8(entry);
    if (written == nullptr)
        written = archive_entry_pathname(entry);
    const std::string name = replaced(written != nullptr ? written : "", "\\", "/");
    if (!staysInFolder(name))
        throw Failure(Tr::tr("The entry “%1” would leave its folder.").arg(excerpt(name, 120)));
    if (archive_entry_filetype(entry) != AE_IFREG && archive_entry_filetype(entry) != AE_IFDIR)
        throw Failure(Tr::tr("The entry “%1” is a link or a device.").arg(excerpt(name, 120)));
    return normalPath(name);
}

} // namespace

std::string zipOf(const std::vector<NewFile>& files)
{
    std::string bytes;
    const auto append = [](archive* /*zip*/, void* out, const void* data, std::size_t size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
        return static_cast<la_ssize_t>(size);
    };
    const ArchiveHandle zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_options(zip.get(), "hdrcharset=UTF-8");
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool isWhole = archive_write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK;
    for (const NewFile& file : files) {
        requireUtf8Name(file.name);
        // An entry with no time gets the earliest that a zip can hold, in any time zone.
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname_utf8(entry.get(), file.name.c_str());
        archive_entry_set_mode(
            entry.get(), AE_IFREG | ((file.isExecutable ? 0755 : 0644) & (file.isPrivate ? 0700 : 0777)));
        archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.bytes.size()));
        isWhole =
            isWhole && archive_write_header(zip.get(), entry.get()) == ARCHIVE_OK &&
            archive_write_data(zip.get(), file.bytes.data(), file.bytes.size()) == std::ssize(file.bytes);
    }
    if (!isWhole || archive_write_close(zip.get()) != ARCHIVE_OK)
        throw Failure(Tr::tr("The archive cannot be made: %1.").arg(archive_error_string(zip.get())));
    return bytes;
}

std::vector<NewFile> readZip(const std::string& path)
{
    const std::string bytes = readOrFail(DiskTree(limits::archiveBytes), path);
    const ArchiveHandle zip(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(zip.get());
    const auto require = [&](bool isFine) {
        if (!isFine)
            throw Failure(
                Tr::tr("%1 is not a readable zip archive: %2.")
                    .arg(toQString(path), QString::fromUtf8(archive_error_string(zip.get())).toLower()));
    };
    require(archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) == ARCHIVE_OK);
    std::vector<NewFile> files;
    std::set<std::string> names;
    std::size_t total = 0;
    std::array<char, 1 << 16> block{};
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        require(status == ARCHIVE_OK);
        NewFile file{safeEntryName(entry),
                     {},
                     (archive_entry_perm(entry) & 0100) != 0,
                     (archive_entry_perm(entry) & 0444) == 0400};
        if (archive_entry_filetype(entry) == AE_IFDIR || file.name.starts_with("__MACOSX/"))
            continue;
        if (!names.insert(file.name).second)
            throw Failure(Tr::tr("The entry “%1” stands twice.").arg(excerpt(file.name, 120)));
        // Counts the bytes while reading, since the sizes that an archive declares may be false.
        for (la_ssize_t size = 1; size > 0;) {
            require((size = archive_read_data(zip.get(), block.data(), block.size())) >= 0);
            file.bytes.append(block.data(), static_cast<std::size_t>(size));
            if ((total += static_cast<std::size_t>(size)) > limits::archiveBytes ||
                names.size() > limits::filesPerSkill)
                throw Failure(Tr::tr("The archive holds more than %1 MiB or %2 files.")
                                  .arg(limits::archiveBytes >> 20)
                                  .arg(grouped(limits::filesPerSkill)));
        }
        files.push_back(std::move(file));
    }
    return files;
}

} // namespace skills
