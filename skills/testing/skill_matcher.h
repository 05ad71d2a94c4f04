#pragma once

#include "skills/analysis/library_report.h"

#include <QHash>

namespace skills {

struct SkillMatch {
    enum class Cause { Triggers, Paths, Description, Model };

    std::size_t skill = 0;
    Cause cause = Cause::Description;
    double score = 0;  // BM25, of the entry against the request
    QStringList words; // the phrases, files or terms that matched

    std::string_view causeId() const;
    QString causeTitle() const;
};

struct MatchResult {
    std::vector<SkillMatch> matches; // best first
    QStringList notes;               // on what would match if this agent read it
};

/// Predicts which skills a request and the files being touched would trigger. Descriptions are ranked by a
/// lexical estimate, using the index as the agent really sends it.
class SkillMatcher {
public:
    /// Both arguments must outlive this object.
    SkillMatcher(const LibraryReport& report, const AgentView& view);

    const LibraryReport& report() const { return report_; }
    const AgentView& view() const { return view_; }

    /// `files` are relative to the project. A `tested` skill that waits on `paths` counts as if they had
    /// matched.
    MatchResult run(const QString& request, const std::vector<std::string>& files,
                    std::optional<std::size_t> tested = {}) const;
    /// The sentence to show beside any ranking.
    QString caveat() const;

private:
    struct Posting {
        std::size_t skill;
        double weight; // the term's frequency, normalised by the entry's length
    };

    std::string shownTextOf(std::size_t skill) const;
    std::vector<SkillMatch> rank(const QString& request) const;

    const LibraryReport& report_;
    const AgentView& view_;
    std::vector<std::size_t> ranked_; // the skills in the index, and those waiting on `paths`
    QHash<QString, std::vector<Posting>> postings_;
    std::vector<std::pair<std::size_t, IgnoreRules>> patterns_;
};

} // namespace skills
