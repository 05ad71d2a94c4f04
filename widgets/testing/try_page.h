#pragma once

#include "widgets/testing/test_context.h"
#include "widgets/workspace/page.h"

class QLineEdit;
class QSplitter;
class QTreeWidget;

namespace widgets {

class ExchangePane;
class GrowingText;
class Label;
class PathsPane;
class TestsPane;

/// Which skills a request would wake, what that exchange costs, and whether the kept requests still go right.
class TryPage : public Page {
    Q_OBJECT

public:
    explicit TryPage(Workspace& workspace);

    QString title() const override { return tr("Try"); }
    std::function<void(Page&)> handOver() const override;
    void saveState(QSettings& settings) const override;
    void restoreState(const QSettings& settings) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeQuestion();
    void prepare();
    void tryQuestion();
    void showMatches(const TestContext& context, const skills::MatchResult& outcome);

    Workspace& workspace_;
    SharedTestContext context_;
    GrowingText* request_;
    QLineEdit* files_;
    QTreeWidget* matches_;
    Label* notes_;
    ExchangePane* exchange_;
    TestsPane* tests_;
    PathsPane* paths_;
    QSplitter* columns_;
    JobRunner preparer_;
    JobRunner requestRunner_;
};

} // namespace widgets
