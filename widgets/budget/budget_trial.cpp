#include "widgets/budget/budget_trial.h"

#include "skills/budget/conversation.h"

namespace widgets {

using namespace skills;

namespace {

TrialResults resultsFor(const std::shared_ptr<const Snapshot>& actual, const WhatIf& whatIf)
{
    TrialResults results{actual, whatIf, *actual->report};
    if (!whatIf.descriptions.empty())
        results.report = withDescriptions(actual->tree(), *actual->report, whatIf, results.refusals);
    const auto costFor = [&](const Agent& agent) {
        return results.report.cost(withSwitches(results.report, agent, whatIf),
                                   actual->viewpoint.settingsFor(agent));
    };
    results.costs.push_back(whatIf.changesAnything() ? costFor(*actual->viewpoint.agent) : actual->cost);
    for (const Agent* agent : Targets::byDefault().agents) {
        if (agent != actual->viewpoint.agent)
            results.costs.push_back(costFor(*agent));
    }
    results.plugins = costByPlugin(results.cost(), results.report.skills());
    for (std::size_t place = 0; place < results.cost().listing.index.entries.size(); ++place)
        results.entries.push_back(IndexTextView::markEntry(results.report, results.cost(), place));
    return results;
}

} // namespace

BudgetTrial::BudgetTrial(Workspace& workspace) : workspace_(workspace)
{
    connect(this, &BudgetTrial::resultsChanged, this, &BudgetTrial::selectionChanged);
    connect(&workspace, &Workspace::changed, this, &BudgetTrial::compute);
    connect(&workspace, &Workspace::filesChanged, this,
            [this](const ChangeSet& changes) { whatIf_.follow(changes); });
    connect(&workspace, &Workspace::opened, this, [this] {
        runner_.cancel();
        whatIf_ = {};
        selected_.clear();
        results_.reset();
        emit resultsChanged();
    });
}

void BudgetTrial::change(const std::function<void(WhatIf&)>& edit)
{
    edit(whatIf_);
    compute();
}

void BudgetTrial::setActive(bool isActive)
{
    isActive_ = isActive;
    compute();
}

void BudgetTrial::select(std::vector<std::string> paths)
{
    selected_ = std::move(paths);
    emit selectionChanged();
}

std::vector<std::size_t> BudgetTrial::selected() const
{
    return results_ ? results_->report.numbersOf(selected_) : std::vector<std::size_t>();
}

std::vector<std::size_t> BudgetTrial::loaded() const
{
    std::vector<std::size_t> skills = selected();
    return skills.empty() && results_ ? typicalSkills(results_->cost()) : skills;
}

void BudgetTrial::compute()
{
    if (!isActive_ || !workspace_.snapshot())
        return;
    const auto work = [actual = workspace_.snapshot(), whatIf = whatIf_](const JobRunner::Outdated&) {
        return std::make_shared<const TrialResults>(resultsFor(actual, whatIf));
    };
    runner_.run(work, [this](std::shared_ptr<const TrialResults> results) {
        results_.swap(results);
        emit resultsChanged();
        releaseElsewhere(std::move(results));
    });
}

} // namespace widgets
