#pragma once

#include "skills/testing/model_run.h"
#include "skills/testing/project_matches.h"
#include "skills/testing/trigger_tests.h"

namespace cli {

/// Collects the results of `try` as JSON and, in text mode, prints each as it comes.
class TryOutput {
public:
    TryOutput(const skills::SkillMatcher& matcher, bool printsText);

    const QJsonObject& json() const { return json_; }

    void addMatches(const skills::MatchResult& outcome);
    void addModelRun(const skills::ModelRun& run);
    void addGlobs(const std::vector<skills::GlobMatches>& globs);
    void addEvals(const skills::TriggerTestRun& run);

private:
    QJsonObject rowFor(std::size_t skill) const;
    void noteMatches(const skills::MatchResult& outcome);

    const skills::SkillMatcher& matcher_;
    bool printsText_;
    QJsonObject json_;
};

} // namespace cli
