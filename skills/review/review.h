#pragma once

#include "skills/files/git/git_history.h"
#include "skills/review/comparison.h"
#include "skills/review/overlaps.h"

#include <QRectF>

namespace skills {

/// What a lead wants to know of a library. The Library page and every format of `skillctl review` present
/// this.
struct Review {
    using CostMap = std::vector<std::pair<std::size_t, QRectF>>;

    std::shared_ptr<const LibraryReport> report; // with findings and profiles
    LibraryCost cost;
    std::vector<Overlap> overlaps;
    std::optional<Comparison> comparison;
    std::vector<LastChange> history; // empty until `readHistory`

    /// Applied to text with paths before it goes into a report, so that the window's absolute paths are not
    /// shared.
    std::function<QString(QString)> shortened = std::identity();

    /// If `base` is empty, no comparison is made. If the base's policy differs, the library is checked again
    /// with that policy. Throws Failure.
    Review(const FileTree& tree, std::shared_ptr<const LibraryReport> library, LibraryCost libraryCost,
           const std::string& base);

    void readHistory(const IsWanted& isWanted);

    const Skill& skill(std::size_t number) const { return *report->skills()[number]; }
    const SkillProfile& profile(std::size_t number) const { return report->reports()[number]->profile; }
    /// With a comparison, only the new findings; otherwise all.
    std::vector<Finding> findings() const
    {
        return comparison ? comparison->newFindings : report->allFindings();
    }

    /// The agents that the review is for.
    std::vector<const Agent*> agents() const;
    /// Whether one of those agents, other than an advisory one, cannot read the skill or does not search its
    /// folder.
    bool isLost(std::size_t number) const;
    std::size_t lostCount() const;
    /// The capabilities that stand out, and the findings about risks.
    struct Risk {
        std::string path;
        int line;
        QString text;
    };
    std::vector<Risk> risksOf(std::size_t number) const;

    /// A box for each skill, as large as its full load, the largest first.
    CostMap costMap(const QRectF& area, const std::function<bool(std::size_t number)>& isShown = {}) const;

    /// Sentences on what was not looked at. The last says that a review proves nothing.
    QStringList notCovered() const;

private:
    void compareWith(const FileTree& tree, const std::string& base);
};

} // namespace skills
