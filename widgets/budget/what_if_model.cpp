#include "widgets/budget/what_if_model.h"

#include "skills/budget/conversation.h"

namespace widgets {

using namespace skills;

namespace {

WhatIfResults resultsFor(const std::shared_ptr<const Snapshot>& actual, const WhatIf& whatIf,
                         const LibrarySource& source)
{
    WhatIfResults results{actual, whatIf, *actual->report};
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
    for (const auto& fetched : source.fetched) {
        if (fetched->server())
            results.servers.emplace_back(*fetched, results.report, results.cost());
    }
    for (std::size_t place = 0; place < results.cost().listing.index.entries.size(); ++place)
        results.entries.push_back(IndexTextView::markEntry(results.report, results.cost(), place));
    return results;
}

} // namespace

WhatIfModel::WhatIfModel(Workspace& workspace) : workspace_(workspace)
{
    connect(this, &WhatIfModel::resultsChanged, this, &WhatIfModel::selectionChanged);
    connect(&workspace, &Workspace::changed, this, &WhatIfModel::compute);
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

void WhatIfModel::change(const std::function<void(WhatIf&)>& edit)
{
    edit(whatIf_);
    compute();
}

void WhatIfModel::setActive(bool isActive)
{
    isActive_ = isActive;
    compute();
}

void WhatIfModel::select(std::vector<std::string> paths)
{
    selected_ = std::move(paths);
    emit selectionChanged();
}

std::vector<std::size_t> WhatIfModel::selected() const
{
    return results_ ? results_->report.numbersOf(selected_) : std::vector<std::size_t>();
}

std::vector<std::size_t> WhatIfModel::loaded() const
{
    std::vector<std::size_t> skills = selected();
    return skills.empty() && results_ ? typicalSkills(results_->cost()) : skills;
}

void WhatIfModel::compute()
{
    if (!isActive_ || !workspace_.snapshot())
        return;
    const auto work = [actual = workspace_.snapshot(), whatIf = whatIf_,
                       source = workspace_.source()](const JobRunner::Outdated&) {
        return std::make_shared<const WhatIfResults>(resultsFor(actual, whatIf, source));
    };
    runner_.run(work, [this](std::shared_ptr<const WhatIfResults> results) {
        results_.swap(results);
        emit resultsChanged();
        releaseElsewhere(std::move(results));
    });
}

} // namespace widgets
