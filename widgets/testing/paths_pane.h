#pragma once

#include "skills/testing/project_matches.h"
#include "widgets/testing/test_context.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

class Label;

/// Which files of a project each glob of `paths` matches.
class PathsPane : public QWidget {
    Q_OBJECT

public:
    explicit PathsPane(Workspace& workspace);

    void showGlobs(const SharedTestContext& context);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void match();
    void fill(const TestContext& context, const std::vector<skills::GlobMatches>& globs);

    SharedTestContext context_;
    QString project_; // empty until the user has chosen one
    Label* heading_;
    QTreeWidget* table_;
    JobRunner runner_;
};

} // namespace widgets
