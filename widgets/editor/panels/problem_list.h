#pragma once

#include "skills/lint/finding.h"
#include "widgets/workspace/library_source.h"

#include <QListWidget>

namespace widgets {

/// Findings, each with its place and its remedy.
class ProblemList : public QListWidget {
    Q_OBJECT

public:
    ProblemList();

    /// Findings in `openPath` show only their line number, not the file name.
    void showFindings(std::vector<skills::Finding> findings, const LibrarySource& source,
                      const std::string& openPath);
    /// Where a row's Fix button lies in the viewport; empty if it has none.
    QRect fixButtonRect(int row) const;

signals:
    void chosen(const skills::Finding& finding);
    void fixWanted(const skills::Finding& finding);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<skills::Finding> findingAt(int row) const;
    void explain(const skills::Finding& finding);

    std::vector<skills::Finding> findings_;
};

} // namespace widgets
