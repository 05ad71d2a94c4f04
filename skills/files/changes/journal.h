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
        /// Of what is to go to the trash: when anything in it last changed, in milliseconds.
        qint64 lastChanged = 0;
    };

    /// One step needs no journal, and a home folder that cannot be written gets none.
    explicit Journal(const ChangeSet& changes);
    /// Those whose processes have died, oldest first. Nothing is written by opening them.
    static std::vector<std::unique_ptr<Journal>> abandoned();

    const std::vector<Step>& steps() const { return steps_; }
    /// A kill may have come between a step and its note, so one more may have been made.
    std::size_t stepsDone() const { return stepsDone_; }

    void noteStepDone();
    void remove();

private:
    explicit Journal(const QString& path) : file_(path) {}
    bool read();

    QFile file_;
    std::optional<FileLock> lock_; // tells that its process lives
    std::vector<Step> steps_;      // of an abandoned one
    std::size_t stepsDone_ = 0;
};

/// When a file, or anything in a folder, was last written, renamed or removed, in milliseconds.
qint64 lastChangeUnder(const std::string& path);

} // namespace skills
