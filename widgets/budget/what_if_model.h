#pragma once

#include "skills/budget/server_cost.h"
#include "skills/budget/what_if.h"
#include "skills/cost/plugin_cost.h"
#include "widgets/views/index_text_view.h"
#include "widgets/workspace/workspace.h"

namespace widgets {

/// The library as it would be with a what-if in place.
struct WhatIfResults {
    std::shared_ptr<const Snapshot> actual;
    skills::WhatIf whatIf;
    skills::LibraryReport report;
    std::vector<skills::LibraryCost>
        costs; // the chosen agent's first, then those of the other default agents
    std::map<std::string, QString> refusals; // why a description cannot be set, by path
    std::vector<skills::PluginCost> plugins;
    std::vector<skills::ServerCost> servers;
    std::vector<IndexTextView::Entry> entries;

    const skills::LibraryCost& cost() const { return costs.front(); }
    const skills::Skill& skill(std::size_t number) const { return *report.skills()[number]; }
};

/// The what-if of the Budget page, and its results. The page's parts follow this, not each other.
class WhatIfModel : public QObject {
    Q_OBJECT

public:
    explicit WhatIfModel(Workspace& workspace);

    Workspace& workspace() const { return workspace_; }
    const skills::WhatIf& whatIf() const { return whatIf_; }
    void change(const std::function<void(skills::WhatIf&)>& edit);

    /// Null until the library is analysed.
    const std::shared_ptr<const WhatIfResults>& results() const { return results_; }
    /// Nothing is computed while the page is out of sight.
    void setActive(bool isActive);

    void select(std::vector<std::string> paths);
    std::vector<std::size_t> selected() const;
    /// The skills that a conversation loads: those selected, or else typical ones.
    std::vector<std::size_t> loaded() const;

signals:
    void resultsChanged();
    /// Also with new results.
    void selectionChanged();

private:
    void compute();

    Workspace& workspace_;
    skills::WhatIf whatIf_;
    std::vector<std::string> selected_;
    std::shared_ptr<const WhatIfResults> results_;
    bool isActive_ = false;
    JobRunner runner_;
};

} // namespace widgets
