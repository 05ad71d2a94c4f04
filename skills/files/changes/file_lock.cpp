#include "skills/files/changes/file_lock.h"

#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"

#include <QDeadlineTimer>
#include <QScopeGuard>
#include <QThread>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace skills {

FileLock::FileLock([[maybe_unused]] const std::string& path, [[maybe_unused]] IfBusy ifBusy)
{
#ifdef Q_OS_UNIX
    descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    auto closing = qScopeGuard([this] { ::close(descriptor_); });
    for (const QDeadlineTimer deadline(30'000);; QThread::msleep(5)) {
        isBusy_ = ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
        if (!isBusy_ || ifBusy == IfBusy::GiveUp)
            break;
        stopIfInterrupted();
        if (deadline.hasExpired())
            throw Failure(Tr::tr("Another change is still being made. Try again when it has ended."));
    }
    closing.dismiss();
#endif
}

FileLock::~FileLock()
{
#ifdef Q_OS_UNIX
    ::close(descriptor_);
#endif
}

} // namespace skills
