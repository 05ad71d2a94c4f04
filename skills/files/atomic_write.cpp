#include "skills/files/atomic_write.h"

#include "skills/document/failure.h"
#include "skills/document/tr.h"
#include "skills/document/unicode.h"

#include <QSaveFile>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace skills {
namespace {

void keepOwner([[maybe_unused]] const std::string& path, [[maybe_unused]] const QSaveFile& file)
{
#ifdef Q_OS_UNIX
    // Only root may give a file away; anyone else can still keep its group.
    struct stat old = {};
    if (::stat(path.c_str(), &old) == 0 && ::fchown(file.handle(), old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file.handle(), static_cast<uid_t>(-1), old.st_gid);
#endif
}

} // namespace

void writeAtomically(const std::string& path, std::string_view bytes)
{
    const QString name = toQString(path);
    if (firstBadUtf8(path))
        throw Failure(Tr::tr("Cannot write %1: its name is not UTF-8. Rename it first.").arg(name));
    QSaveFile file(name);
    const auto size = static_cast<qint64>(bytes.size());
    if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        keepOwner(path, file);
        if (file.write(bytes.data(), size) == size && file.commit())
            return;
    }
    throw Failure(Tr::tr("Cannot write %1: %2. The file is unchanged.").arg(name, file.errorString()));
}

} // namespace skills
