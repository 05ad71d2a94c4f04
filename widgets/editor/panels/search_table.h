#pragma once

#include "skills/authoring/text_search.h"
#include "widgets/workspace/workspace.h"

#include <QWidget>

class QTreeWidget;

namespace widgets {

class Label;

/// What a search of the whole library has found.
class SearchTable : public QWidget {
    Q_OBJECT

public:
    explicit SearchTable(Workspace& workspace);

    void setQuery(const skills::SearchQuery& query);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void search();

    Workspace& workspace_;
    skills::SearchQuery query_;
    QTreeWidget* table_;
    Label* summary_;
    JobRunner searcher_;
};

} // namespace widgets
