#pragma once

#include "skills/files/changes/file_lock.h"

#include <QDir>

#include <optional>

namespace skills {

/// A lock that blocks all other changes by this user, in any process. It is recursive within a thread.
class ChangeLock {
public:
    /// Throws Failure if it has waited too long.
    ChangeLock()
    {
        if (depth() == 0)
            lock_.emplace(QDir::homePath().toStdString(), FileLock::IfBusy::Wait);
        ++depth();
    }
    ~ChangeLock() { --depth(); }
    Q_DISABLE_COPY_MOVE(ChangeLock)

private:
    static int& depth()
    {
        thread_local int held = 0;
        return held;
    }

    std::optional<FileLock> lock_;
};

} // namespace skills
