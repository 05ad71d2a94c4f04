#pragma once

#include "skills/trial/evals.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

/// One snapshot, made ready for requests. It is built off the GUI thread.
struct Bench {
    explicit Bench(std::shared_ptr<const Snapshot> library)
        : snapshot(std::move(library)), trial(*snapshot->report, snapshot->cost),
          evals(skills::runEvals(snapshot->tree(), trial))
    {
    }

    const skills::Skill& skill(std::size_t number) const { return *snapshot->report->skills()[number]; }

    std::shared_ptr<const Snapshot> snapshot;
    skills::Trial trial;
    skills::EvalRun evals;
};

using SharedBench = std::shared_ptr<const Bench>;

} // namespace widgets
