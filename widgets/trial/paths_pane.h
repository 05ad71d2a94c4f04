#pragma once

#include "skills/trial/project_matches.h"
#include "widgets/trial/bench.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

class Label;

/// Which files of a project each glob of `paths` matches.
class PathsPane : public QWidget {
    Q_OBJECT

public:
    explicit PathsPane(Workspace& workspace);

    void showGlobs(const SharedBench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void match();
    void fill(const Bench& bench, const std::vector<skills::GlobMatches>& globs);

    SharedBench bench_;
    QString project_; // empty until the user has chosen one
    Label* heading_;
    QTreeWidget* table_;
    JobRunner matcher_;
};

} // namespace widgets
