#pragma once

#include "skills/files/changes/change_set.h"
#include "skills/files/changes/file_lock.h"

#include <QFile>

#include <memory>

namespace skills {

/// A change set written down while it is being made, so that it can be finished after a kill.
class Journal {
public:
    struct Step : Change {
        /// For a step that trashes a path: when anything under it last changed, in milliseconds.
        qint64 lastChanged = 0;
    };

    /// Writes no journal for a single step, or if the home folder is not writable.
    explicit Journal(const ChangeSet& changes);
    /// The journals of processes that have died, oldest first. Opening them writes nothing.
    static std::vector<std::unique_ptr<Journal>> abandoned();

    const std::vector<Step>& steps() const { return steps_; }
    /// One more step may have been done, if the kill came between a step and its record.
    std::size_t stepsDone() const { return stepsDone_; }

    void noteStepDone();
    void remove();

private:
    explicit Journal(const QString& path) : file_(path) {}
    bool read();

    QFile file_;
    std::optional<FileLock> lock_; // held while its process is alive
    std::vector<Step> steps_;      // only for an abandoned journal
    std::size_t stepsDone_ = 0;
};

/// When a file, or anything in a folder, was last written, renamed or removed, in milliseconds.
qint64 lastChangeUnder(const std::string& path);

} // namespace skills
