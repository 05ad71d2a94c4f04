#pragma once

#include "skills/testing/exchange.h"
#include "skills/testing/trigger_tests.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

/// One snapshot, made ready for requests. It is built off the GUI thread.
struct TestContext {
    explicit TestContext(std::shared_ptr<const Snapshot> library)
        : snapshot(std::move(library)), matcher(*snapshot->report, snapshot->cost),
          evals(skills::runTriggerTests(snapshot->tree(), matcher)),
          opening(matcher, snapshot->cost.costing.tokenizer)
    {
    }

    const skills::Skill& skill(std::size_t number) const { return *snapshot->report->skills()[number]; }

    std::shared_ptr<const Snapshot> snapshot;
    skills::SkillMatcher matcher;
    skills::TriggerTestRun evals;
    skills::Exchange opening; // the index alone
};

using SharedTestContext = std::shared_ptr<const TestContext>;

} // namespace widgets
