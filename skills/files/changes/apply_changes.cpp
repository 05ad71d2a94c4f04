#include "skills/files/changes/apply_changes.h"

#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"
#include "skills/files/changes/boundary.h"
#include "skills/files/changes/change_lock.h"
#include "skills/files/changes/journal.h"
#include "skills/files/changes/performer.h"
#include "skills/files/tree/disk_tree.h"

#include <QScopeGuard>

namespace skills {
namespace {

void checkBeforeWriting(const ChangeSet& changes)
{
    const DiskTree disk;
    BoundaryGuard guard(disk, changes);
    // Only the leading writes can be verified now. Any later step depends on those before it.
    bool hasOnlyWritten = true;
    for (const Change& step : changes.changes()) {
        if (const QString reason = guard.whyRefused(step); !reason.isEmpty())
            throw Failure(Tr::tr("%1 Nothing was changed.").arg(reason));
        hasOnlyWritten = hasOnlyWritten && step.kind == Change::Kind::Write;
        if (hasOnlyWritten)
            verifyStep(step);
    }
}

/// Undoes the steps, and continues if one fails, as it may on a full disk. Returns the paths that failed.
QStringList takeBack(const ChangeSet& undoing)
{
    QStringList left;
    for (const Change& step : undoing.changes()) {
        try {
            Performer().perform(step);
        } catch (const std::exception&) {
            left << toQString(step.path);
        }
    }
    return left;
}

} // namespace

ChangeSet applyChanges(const ChangeSet& changes)
{
    if (changes.changes().empty())
        return {};
    const ChangeLock lock;
    checkBeforeWriting(changes);

    const DeferredInterruption untilDoneOrTakenBack;
    Journal journal(changes);
    const auto closing = qScopeGuard([&] { journal.remove(); });
    Performer performer;
    try {
        for (const Change& step : changes.changes()) {
            performer.perform(step);
            journal.noteStepDone();
            stopIfInterrupted();
        }
    } catch (const std::exception& error) {
        const QStringList left = takeBack(performer.undoing());
        if (left.isEmpty())
            throw;
        throw Failure(Tr::tr("%1 The earlier changes to %2 could not be taken back.")
                          .arg(error.what(), joinedWithAnd(left)));
    }
    return performer.undoing();
}

} // namespace skills
