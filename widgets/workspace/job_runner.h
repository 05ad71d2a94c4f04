#pragma once

#include "widgets/workspace/background.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace widgets {

/// Runs one job at a time off the GUI thread. A newer job supersedes all earlier ones, whose results are
/// dropped.
class JobRunner : public QObject {
public:
    /// Set once nobody waits for a job any more, so that a long one can stop early.
    using Outdated = std::shared_ptr<std::atomic<bool>>;

    JobRunner() { pool_.setMaxThreadCount(1); }
    ~JobRunner() override
    {
        cancel();
        pool_.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(JobRunner)

    /// `work(outdated)` runs on another thread, and must own all that it reads. `done(result)` runs on this
    /// one, unless the work throws.
    template <class Work, class Done>
    void run(Work work, Done done)
    {
        cancel();
        current_ = std::make_shared<std::atomic<bool>>(false);
        pool_.start([this, outdated = current_, work = std::move(work), done = std::move(done)] {
            giveWayToKeys();
            using Result = decltype(work(outdated));
            std::shared_ptr<Result> result;
            runGuarded([&] { result = std::make_shared<Result>(work(outdated)); });
            if (*outdated)
                return;
            const auto deliver = [this, outdated, result, done] {
                if (*outdated)
                    return;
                current_.reset();
                if (result)
                    done(std::move(*result));
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    void cancel()
    {
        pool_.clear();
        if (const Outdated job = std::exchange(current_, nullptr))
            *job = true;
    }

    bool isBusy() const { return current_ != nullptr; }

private:
    QThreadPool pool_;
    Outdated current_;
};

} // namespace widgets
