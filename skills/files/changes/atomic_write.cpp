// QSaveFile is not used, for two reasons: a kill can leave its temporary file in the skill, where it would be
// shipped, and it cannot create a file that is private from the start.

#include "skills/files/changes/atomic_write.h"

#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"
#include "skills/files/changes/change_lock.h"
#include "skills/files/changes/stored_files.h"
#include "skills/files/tree/disk_tree.h"

#include <filesystem>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace skills {
namespace {

QDir stagingFolder()
{
    return {stateFolder() + "/staged"};
}

/// Follows links to the final path, even if no file exists there yet.
std::string behindLinks(std::string path)
{
    constexpr int mostLinks = 40;
    for (int count = 0; count < mostLinks; ++count) {
        const FileEntry entry = DiskTree().entry(path);
        if (!entry.isLink)
            break;
        path =
            entry.linkTarget.starts_with('/') ? entry.linkTarget : joinPath(parentOf(path), entry.linkTarget);
    }
    return path;
}

/// A temporary file with the new contents. Where the system allows, it has no name in the user's folder until
/// the last moment.
class StagedFile {
public:
    StagedFile(std::string target, const WriteOptions& options)
        : target_(std::move(target)), siblingPath_(joinPath(parentOf(target_), stagedFileName))
    {
        std::error_code ignored;
        std::filesystem::remove(siblingPath_, ignored);
        // A file that is replaced starts private, and gets the old mode once it has the old owner.
        const bool isPrivate = options.isPrivate || DiskTree().entry(target_).exists();
        mode_ = (options.isExecutable ? 0777U : 0666U) & (isPrivate ? 0700U : 0777U);
    }
    ~StagedFile()
    {
        std::error_code ignored;
        std::filesystem::remove(name_, ignored);
    }
    Q_DISABLE_COPY_MOVE(StagedFile)

    /// These throw std::system_error.
    void write(std::string_view bytes)
    {
        open();
        keepOwnerAndMode();
        require(file_.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes));
#ifdef Q_OS_UNIX
        require(::fsync(file_.handle()) == 0);
#endif
    }

    void replaceTarget()
    {
#ifdef O_TMPFILE
        const std::string unnamed = "/proc/self/fd/" + std::to_string(file_.handle());
        const auto nameAs = [&](const std::string& path) {
            if (::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0)
                name_ = path;
        };
        // Prefers the studio's staging folder. That fails if the folder is on another file system.
        if (name_.empty() && stagingFolder().mkpath("."))
            nameAs(stagingFolder().filePath(QString::number(::getpid())).toStdString());
        if (name_.empty())
            nameAs(siblingPath_);
        require(!name_.empty());
#endif
        file_.close();
        std::filesystem::rename(name_, target_);
        name_.clear();
    }

private:
    static void require(bool hasWorked)
    {
        if (!hasWorked)
            throw std::system_error(errno, std::generic_category());
    }

    void open()
    {
        const auto access = QIODevice::WriteOnly | QIODevice::Unbuffered;
#ifdef O_TMPFILE
        const std::string folder(parentOf(target_));
        const int unnamed = ::access("/proc/self/fd", F_OK) == 0
                                ? ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, mode_)
                                : -1;
        if (unnamed >= 0)
            return require(file_.open(unnamed, access, QFile::AutoCloseHandle));
#endif
        // Qt's permission flags have four bits each for owner, group and others, and four more for the
        // current user.
        const unsigned permissions = (mode_ & 0700U) << 6U | (mode_ & 070U) << 1U | (mode_ & 07U);
        file_.setFileName(toQString(siblingPath_));
        require(file_.open(access | QIODevice::NewOnly,
                           QFile::Permissions::fromInt(static_cast<int>(permissions))));
        name_ = siblingPath_;
    }

    void keepOwnerAndMode() const
    {
#ifdef Q_OS_UNIX
        struct stat old = {};
        if (::stat(target_.c_str(), &old) != 0)
            return;
        require(::access(target_.c_str(), W_OK) == 0);
        // Only root may change a file's owner; other users can still keep its group.
        if (::fchown(file_.handle(), old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(file_.handle(), static_cast<uid_t>(-1), old.st_gid);
        ::fchmod(file_.handle(), old.st_mode & 07777U);
#endif
    }

    std::string target_;
    std::string siblingPath_;
    std::string name_; // empty while the file is unnamed
    unsigned mode_;
    QFile file_;
};

} // namespace

void writeAtomically(const std::string& path, std::string_view bytes, const WriteOptions& options)
{
    requireUtf8Name(path);
    const auto fail = [&](const QString& reason) {
        throw Failure(Tr::tr("Cannot write %1: %2. The file is unchanged.").arg(toQString(path), reason));
    };
    const std::string target = behindLinks(path);
    if (const FileEntry entry = DiskTree().entry(target); entry.exists() && entry.kind != FileKind::File)
        fail(Tr::tr("it is not a plain file"));

    const ChangeLock ownChanges;
    // Locks the target's folder against other users. The home folder is skipped: ChangeLock has locked it
    // already.
    const std::string folder = DiskTree().realPath(std::string(parentOf(target)));
    const bool isHome = folder == DiskTree().realPath(QDir::homePath().toStdString());
    const FileLock otherChanges(isHome ? std::string() : folder, FileLock::IfBusy::Wait);
    const DeferredInterruption untilCleanedUp;
    try {
        StagedFile staged(target, options);
        staged.write(bytes);
        if (options.lastCheck)
            options.lastCheck();
        staged.replaceTarget();
    } catch (const std::system_error& error) {
        fail(QString::fromStdString(error.code().message()));
    }
}

void removeStagedFiles()
{
    const ChangeLock lock;
    stagingFolder().removeRecursively();
}

void requireUtf8Name(std::string_view path)
{
    if (firstBadUtf8(path))
        throw Failure(
            Tr::tr("Cannot write %1: its name is not UTF-8. Rename it first.").arg(toQString(path)));
}

} // namespace skills
