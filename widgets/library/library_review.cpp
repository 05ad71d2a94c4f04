#include "widgets/library/library_review.h"

#include "skills/authoring/text_search.h"
#include "skills/base/failure.h"

namespace widgets {

using namespace skills;

namespace {

/// If the comparison fails, returns the review without it and sets `error`.
Review reviewOf(const Snapshot& snapshot, const std::string& base, QString& error)
{
    try {
        return {snapshot.tree(), snapshot.report, snapshot.cost, base};
    } catch (const Failure& failure) {
        error = failure.message();
    }
    return {snapshot.tree(), snapshot.report, snapshot.cost, {}};
}

} // namespace

ReviewResults::ReviewResults(std::shared_ptr<const Snapshot> library, const std::string& base)
    : snapshot(std::move(library)), review(reviewOf(*snapshot, base, comparisonError)),
      columns(overviewColumns(review)), changeOf(review.cost.skills.size()), overlapsOf(changeOf.size())
{
    if (review.comparison) {
        for (const SkillChange& change : review.comparison->changes) {
            if (change.skill)
                changeOf[*change.skill] = &change;
        }
    }
    for (const Overlap& overlap : review.overlaps) {
        overlapsOf[overlap.first].push_back(&overlap);
        overlapsOf[overlap.second].push_back(&overlap);
    }
}

LibraryReview::LibraryReview(Workspace& workspace) : workspace_(workspace)
{
    connect(this, &LibraryReview::resultsChanged, this, &LibraryReview::shownChanged);
    connect(this, &LibraryReview::resultsChanged, this, &LibraryReview::selectionChanged);
    connect(&workspace, &Workspace::changed, this, &LibraryReview::compute);
    connect(&workspace, &Workspace::opened, this, [this] {
        reviewer_.cancel();
        results_.reset();
        base_.clear();
        emit resultsChanged();
    });
}

void LibraryReview::setActive(bool isActive)
{
    isActive_ = isActive;
    compute();
}

void LibraryReview::setBase(const QString& base)
{
    base_ = base;
    compute();
}

void LibraryReview::setFilter(Filter filter)
{
    filter_ = filter;
    emit shownChanged();
}

void LibraryReview::setSearch(const QString& text)
{
    search_ = text.trimmed();
    found_.clear();
    emit shownChanged();
    search();
}

bool LibraryReview::isShown(std::size_t skill) const
{
    const Review& review = results_->review;
    if (!search_.isEmpty() && !toQString(review.skill(skill).name).contains(search_, Qt::CaseInsensitive) &&
        !found_.contains(review.skill(skill).location.path))
        return false;
    switch (filter_) {
    case Filter::Problems:
        return review.report->countsOf(skill).errors + review.report->countsOf(skill).warnings > 0;
    case Filter::Changed:
        return results_->changeOf[skill] != nullptr;
    case Filter::Overlaps:
        return !results_->overlapsOf[skill].empty();
    case Filter::Risks:
        return !review.risksOf(skill).empty();
    default:
        return true;
    }
}

void LibraryReview::select(std::vector<std::string> paths)
{
    selected_ = std::move(paths);
    emit selectionChanged();
}

std::vector<std::size_t> LibraryReview::selected() const
{
    return results_ ? results_->review.report->numbersOf(selected_) : std::vector<std::size_t>();
}

void LibraryReview::compute()
{
    if (!isActive_ || !workspace_.snapshot())
        return;
    const auto work = [snapshot = workspace_.snapshot(), source = workspace_.source(),
                       base = base_.toStdString()](const JobRunner::Outdated& outdated) {
        const auto results = std::make_shared<ReviewResults>(snapshot, base);
        results->review.shortened = [source](const QString& text) { return source.shortened(text); };
        // Limits the search, since a long git history would delay the whole page.
        results->review.readHistory(
            [&, timeout = QDeadlineTimer(1500)] { return !*outdated && !timeout.hasExpired(); });
        return std::shared_ptr<const ReviewResults>(results);
    };
    reviewer_.run(work, [this](std::shared_ptr<const ReviewResults> results) {
        results_.swap(results);
        emit resultsChanged();
        releaseElsewhere(std::move(results));
        search();
    });
    emit started();
}

void LibraryReview::search()
{
    if (!results_ || search_.isEmpty())
        return searcher_.cancel();
    const auto work = [snapshot = results_->snapshot, text = search_](const JobRunner::Outdated& outdated) {
        return TextSearch({text}).skillsHolding(snapshot->tree(), *snapshot->report,
                                                [&] { return !*outdated; });
    };
    searcher_.run(work, [this](std::set<std::string> found) {
        found_ = std::move(found);
        emit shownChanged();
    });
}

} // namespace widgets
