#include "widgets/workspace/background.h"

#include <QThreadPool>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace widgets {

void giveWayToKeys()
{
#ifdef Q_OS_LINUX
    // Linux ignores Qt's priorities, but keeps a nice value for each thread.
    setpriority(PRIO_PROCESS, 0, 5);
#else
    QThread::currentThread()->setPriority(QThread::LowPriority);
#endif
}

void releaseElsewhere(std::shared_ptr<const void> results)
{
    QThreadPool::globalInstance()->start([old = std::move(results)] { giveWayToKeys(); });
}

} // namespace widgets
