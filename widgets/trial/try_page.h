#pragma once

#include "skills/trial/evals.h"
#include "widgets/workspace/page.h"
#include "widgets/workspace/workspace.h"

class QLineEdit;
class QTreeWidget;

namespace widgets {

class GrowingText;
class Label;

/// Which skills a request would wake, what that exchange costs, and whether the kept requests still go right.
class TryPage : public Page {
    Q_OBJECT

public:
    explicit TryPage(Workspace& workspace);

    QString title() const override { return tr("Try"); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Bench {
        explicit Bench(std::shared_ptr<const Snapshot> library);

        std::shared_ptr<const Snapshot> snapshot;
        skills::Trial trial;
        skills::EvalRun evals;
    };

    void prepare();
    void showMatches();
    void showExchange(std::optional<std::size_t> woken);
    void showEvals();
    void keepRequest();

    Workspace& workspace_;
    std::shared_ptr<const Bench> bench_;
    GrowingText* request_;
    QLineEdit* files_;
    QTreeWidget* matches_;
    Label* notes_;
    QTreeWidget* exchange_;
    Label* score_;
    QTreeWidget* evals_;
    JobRunner preparer_;
};

} // namespace widgets
