#pragma once

#include "skills/trial/evals.h"
#include "skills/trial/model_trial.h"
#include "skills/trial/project_matches.h"

namespace cli {

/// What `try` has found: gathered as JSON, and printed at once as text if that is wanted.
class TrialOutput {
public:
    TrialOutput(const skills::Trial& trial, bool printsText);

    const QJsonObject& json() const { return json_; }

    void addMatches(const skills::TrialOutcome& outcome);
    void addModelTrial(const skills::ModelTrial& run);
    void addGlobs(const std::vector<skills::GlobMatches>& globs);
    void addEvals(const skills::EvalRun& run);

private:
    QJsonObject rowFor(std::size_t skill) const;
    void noteMatches(const skills::TrialOutcome& outcome);

    const skills::Trial& trial_;
    bool printsText_;
    QJsonObject json_;
};

} // namespace cli
