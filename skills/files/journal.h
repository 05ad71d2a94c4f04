#pragma once

#include "skills/files/change_set.h"

#include <QFile>
#include <QLockFile>

#include <functional>
#include <memory>
#include <span>

namespace skills {

/// Where journals and recovery drafts are kept, for the window and skillctl alike.
QString stateFolder();

/// A change set written down while it is being made, so that the next start can finish it after a kill.
/// One step needs no journal, and a home folder that cannot be written gets none.
class Journal {
public:
    explicit Journal(const ChangeSet& changes);
    ~Journal();
    Q_DISABLE_COPY_MOVE(Journal)

    void noteStepDone();

    using Finisher =
        std::function<void(std::span<const Change> remaining, const std::function<void()>& noteStepDone)>;
    /// Hands over each journal whose process has died, then removes it.
    static void forEachAbandoned(const Finisher& finish);

private:
    QFile file_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace skills
