// Requests that should and should not wake a skill, kept in its evals/ folder.

#pragma once

#include "skills/files/proposal.h"
#include "skills/trial/waking.h"

namespace skills {

struct EvalResult {
    std::size_t skill = 0;
    std::string path;
    QString query;
    bool shouldTrigger = false;
    std::optional<std::size_t> takenBy; // the skill that the request would wake first

    bool passes() const { return (takenBy == skill) == shouldTrigger; }
};

struct EvalRun {
    std::vector<EvalResult> results;
    std::vector<FileProblem> problems;

    std::ptrdiff_t passed() const;
};

/// Reads every JSON list in each skill's evals/ folder. A JSON object there is another kind of test, and is
/// passed over.
EvalRun runEvals(const FileTree& tree, const LibraryReport& report, const Trial& trial);

/// Adds a request at the end of the skill's list, or starts one. Throws Failure.
Proposal proposeEval(const FileTree& tree, const SkillLocation& skill, const QString& query,
                     bool shouldTrigger);

} // namespace skills
