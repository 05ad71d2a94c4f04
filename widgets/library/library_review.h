#pragma once

#include "skills/review/overview.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

/// A review, with what the page looks up in it.
struct ReviewResults {
    ReviewResults(std::shared_ptr<const Snapshot> library, const std::string& base);
    ~ReviewResults() = default;
    Q_DISABLE_COPY_MOVE(ReviewResults)

    std::shared_ptr<const Snapshot> snapshot;
    QString comparisonError;
    skills::Review review;
    std::vector<skills::OverviewColumn> columns;
    std::vector<const skills::SkillChange*> changeOf;
    std::vector<std::vector<const skills::Overlap*>> overlapsOf;
};

/// The review of the open library, and which of its skills are shown and selected. The page's widgets observe
/// this.
class LibraryReview : public QObject {
    Q_OBJECT

public:
    enum class Filter { All, Problems, Changed, Overlaps, Risks };

    explicit LibraryReview(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    /// Null until the library is reviewed. Nothing is computed while the page is out of sight.
    const std::shared_ptr<const ReviewResults>& results() const { return results_; }
    void setActive(bool isActive);
    bool isBusy() const { return reviewer_.isBusy(); }

    const QString& base() const { return base_; }
    void setBase(const QString& base);

    void setFilter(Filter filter);
    /// Shows only the skills whose name or text contains these words.
    void setSearch(const QString& text);
    bool isShown(std::size_t skill) const;

    void select(std::vector<std::string> paths);
    std::vector<std::size_t> selected() const;
    const std::vector<std::string>& selectedPaths() const { return selected_; }

signals:
    void started();
    void resultsChanged();
    /// Both are also emitted when new results arrive.
    void shownChanged();
    void selectionChanged();

private:
    void compute();
    void search();

    Workspace& workspace_;
    std::shared_ptr<const ReviewResults> results_;
    QString base_;
    Filter filter_ = Filter::All;
    QString search_;
    std::set<std::string> found_; // the main files of the skills whose text matches
    std::vector<std::string> selected_;
    bool isActive_ = false;
    JobRunner reviewer_;
    JobRunner searcher_;
};

} // namespace widgets
