#include "widgets/workspace/background.h"

#include "skills/base/interruption.h"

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

BackgroundFailures& BackgroundFailures::instance()
{
    static BackgroundFailures failures;
    return failures;
}

bool runGuarded(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const skills::Interrupted&) {
        return false;
    } catch (const std::exception& error) {
        emit BackgroundFailures::instance().failed(error.what());
    } catch (...) {
        emit BackgroundFailures::instance().failed(BackgroundFailures::tr("The cause is not known."));
    }
    return false;
}

} // namespace widgets
