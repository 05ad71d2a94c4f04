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

    /// What reports do to a text with paths in it. The window's paths are absolute, and nobody else's
    /// business.
    std::function<QString(QString)> shortened = std::identity();

    /// An empty `base` compares with nothing. If its policy differs, the library is judged again by that one.
    /// Throws Failure.
    Review(const FileTree& tree, std::shared_ptr<const LibraryReport> library, LibraryCost libraryCost,
           const std::string& base);

    void readHistory(const IsWanted& isWanted);

    const Skill& skill(std::size_t number) const { return *report->skills()[number]; }
    const SkillProfile& profile(std::size_t number) const { return report->reports()[number]->profile; }
    /// Those that the change brings, where there is a comparison; otherwise all.
    std::vector<Finding> findings() const
    {
        return comparison ? comparison->newFindings : report->allFindings();
    }

    /// The agents that the review is for.
    std::vector<const Agent*> agents() const;
    /// Whether one of them cannot read the skill, or does not look where it lies. Advisory ones do not count.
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
