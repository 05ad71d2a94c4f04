// Requests that should and should not wake a skill, kept in its evals/ folder.
#pragma once

#include "skills/testing/skill_matcher.h"

namespace skills {

struct TriggerTest {
    QString query;
    bool shouldTrigger = false;
};

struct TriggerTestResult : TriggerTest {
    std::size_t skill = 0;
    std::string path;
    std::size_t item = 0; // its index in the file's list
    int line = 1;
    std::optional<std::size_t> takenBy; // the skill that the request would wake first

    bool passes() const { return (takenBy == skill) == shouldTrigger; }
    /// "passes", "goes to release-notes"…
    QString outcome(const LibraryReport& report) const;
};

struct TriggerTestRun {
    std::vector<TriggerTestResult> results;
    std::vector<FileProblem> problems;

    std::ptrdiff_t passed() const;
};

/// Reads every JSON list in the evals/ folder of each chosen skill. Other kinds of test there are passed
/// over.
TriggerTestRun runTriggerTests(const FileTree& tree, const SkillMatcher& matcher,
                               const std::function<bool(const Skill&)>& isChosen = {});

/// The file that holds a skill's tests; it may not exist yet. Throws Failure.
std::string evalFileOf(const FileTree& tree, const SkillLocation& skill);

/// The change that rewrites a file of tests, or makes it. Throws Failure.
ChangeSet editEvalFile(const FileTree& tree, const std::string& path,
                       const std::function<std::string(const std::string&)>& rewrite);

// Each returns the whole new text of such a file, or throws Failure.
std::string withTestAdded(std::string_view text, const TriggerTest& test);
/// Without a `test`, the old one is removed.
std::string withTestChanged(std::string_view text, const TriggerTestResult& old,
                            const std::optional<TriggerTest>& test);

} // namespace skills
