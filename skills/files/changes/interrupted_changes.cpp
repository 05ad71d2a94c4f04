#include "skills/files/changes/interrupted_changes.h"

#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/files/changes/change_lock.h"
#include "skills/files/changes/performer.h"
#include "skills/files/changes/rehearsal.h"

#include <span>

namespace skills {
namespace {

/// How far a change had got, judging by what is on the disk.
struct Progress {
    std::size_t done = 0;
    std::string obstacle; // the first path that is not as its step expects
};

Progress progressIfDone(const std::vector<Journal::Step>& steps, std::size_t done)
{
    Rehearsal backward;
    for (std::size_t number = done; number-- > 0;) {
        if (!backward.playBackward(steps[number]))
            return {done, steps[number].path};
    }
    Rehearsal forward;
    for (const Journal::Step& step : std::span(steps).subspan(done)) {
        if (!forward.play(step))
            return {done, step.path};
    }
    return {done, {}};
}

Progress progressOf(const Journal& journal)
{
    const std::size_t done = journal.stepsDone();
    Progress noted = progressIfDone(journal.steps(), done);
    const bool hasMadeOneMore = !noted.obstacle.empty() && done < journal.steps().size() &&
                                Rehearsal().playBackward(journal.steps()[done]);
    return hasMadeOneMore ? progressIfDone(journal.steps(), done + 1) : noted;
}

/// The common parent folder of all the user's files that the journal changes.
QString placeOf(const Journal& journal)
{
    std::string_view place = journal.steps().front().path;
    for (const Change& step : journal.steps()) {
        while (!step.isBookkeeping() && !isWithin(step.path, place) && parentOf(place) != place)
            place = parentOf(place);
    }
    return toQString(place);
}

QString describeObstacle(const Journal& journal, const Progress& progress)
{
    return Tr::tr("A change in %1 was interrupted after %2 of its %3 steps. It cannot be finished, since %4 "
                  "has changed in the meantime.")
        .arg(placeOf(journal), grouped(progress.done), grouped(journal.steps().size()),
             toQString(progress.obstacle));
}

/// Returns a sentence, unless there was nothing to do. Throws Failure.
QString finish(Journal& journal)
{
    const std::vector<Journal::Step>& steps = journal.steps();
    const Progress progress = progressOf(journal);
    if (progress.done == steps.size())
        return {};
    QFile::remove(toQString(joinPath(parentOf(steps[progress.done].path), stagedFileName)));
    if (!progress.obstacle.empty()) {
        QStringList lines{Tr::tr("%1 No file was touched now.").arg(describeObstacle(journal, progress))};
        for (const Change& step : std::span(steps).first(progress.done)) {
            if (step.kind == Change::Kind::Trash)
                lines << Tr::tr("It had moved %1 to the trash.").arg(toQString(step.path));
        }
        throw Failure(shortList(lines, 10).join('\n'));
    }
    if (progress.done > journal.stepsDone())
        journal.noteStepDone();
    for (const Change& step : std::span(steps).subspan(progress.done)) {
        Performer().perform(step);
        journal.noteStepDone();
    }
    return Tr::tr("A change in %1 had been interrupted, and is now complete.").arg(placeOf(journal));
}

} // namespace

QStringList describeInterruptedChanges()
{
    QStringList sentences;
    for (const auto& journal : Journal::abandoned()) {
        const Progress progress = progressOf(*journal);
        if (progress.done == journal->steps().size())
            continue;
        sentences << (progress.obstacle.empty()
                          ? Tr::tr("A change in %1 was interrupted. Run “skillctl recover” to finish it.")
                                .arg(placeOf(*journal))
                          : Tr::tr("%1 Run “skillctl recover” to dismiss it.")
                                .arg(describeObstacle(*journal, progress)));
    }
    return sentences;
}

Recovered finishInterruptedChanges()
{
    const ChangeLock lock;
    const DeferredInterruption untilFinished;
    removeStagedFiles();
    Recovered recovered;
    for (const auto& journal : Journal::abandoned()) {
        try {
            recovered.sentences << finish(*journal);
        } catch (const Failure& failure) {
            recovered.sentences << failure.message();
            recovered.isComplete = false;
        }
        journal->remove();
    }
    recovered.sentences.removeAll({});
    return recovered;
}

} // namespace skills
