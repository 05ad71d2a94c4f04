#pragma once

#include <QtGlobal>

#include <string>

namespace skills {

/// An advisory lock on a file or folder that exists. It leaves nothing on the disk, and ends with its
/// process. Where the system has no such locks, it holds nothing.
class FileLock {
public:
    enum class IfBusy { Wait, GiveUp };

    /// Waiting throws Failure after half a minute.
    FileLock(const std::string& path, IfBusy ifBusy);
    ~FileLock();
    Q_DISABLE_COPY_MOVE(FileLock)

    /// Whether another process holds the lock.
    bool isBusy() const { return isBusy_; }

private:
    int descriptor_ = -1;
    bool isBusy_ = false;
};

} // namespace skills
