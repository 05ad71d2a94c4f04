#include "skills/base/timeout.h"

#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"

#include <QThread>

namespace skills {

void Timeout::stopIfCancelled() const
{
    stopIfInterrupted();
    if (!isWanted())
        throw Failure(Tr::tr("Cancelled."));
}

void Timeout::pause(int milliseconds) const
{
    for (const QDeadlineTimer end(milliseconds); !end.hasExpired(); QThread::msleep(pollMilliseconds))
        stopIfCancelled();
}

} // namespace skills
