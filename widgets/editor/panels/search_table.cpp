#include "widgets/editor/panels/search_table.h"

#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QHeaderView>

namespace widgets {

using namespace skills;

SearchTable::SearchTable(Workspace& workspace)
    : workspace_(workspace), table_(makeTable(tr("Search results"), {tr("Text"), tr("Place")}, {1})),
      summary_(Label::caption())
{
    table_->setObjectName("hits");
    table_->setHeaderHidden(true);
    summary_->setObjectName("hitCount");
    summary_->setContentsMargins(16, 6, 16, 4);
    setLayout(column({summary_, {table_, 1}}));
    connect(&workspace, &Workspace::changed, this, &SearchTable::search);
    onRowChosen(*table_, [this](const QTreeWidgetItem& item) { emit workspace_.placeWanted(placeOf(item)); });
}

void SearchTable::setQuery(const SearchQuery& query)
{
    query_ = query;
    search();
}

void SearchTable::showEvent(QShowEvent* /*event*/)
{
    search();
}

void SearchTable::search()
{
    constexpr std::size_t mostHits = 500;
    if (!isVisible() || !workspace_.snapshot())
        return;
    const auto work = [snapshot = workspace_.snapshot(),
                       query = query_](const JobRunner::Outdated& outdated) -> std::vector<TextSearch::Hit> {
        try {
            return TextSearch(query).hitsIn(snapshot->tree(), *snapshot->report, mostHits,
                                            [&] { return !*outdated && !query.text.isEmpty(); });
        } catch (const Failure&) {
            return {}; // the find bar shows the error
        }
    };
    searcher_.run(work, [this](const std::vector<TextSearch::Hit>& hits) {
        table_->clear();
        for (const TextSearch::Hit& hit : hits) {
            const QString place =
                workspace_.source().shortPath(hit.path) + ':' + QString::number(hit.position.line);
            setPlace(*addTableRow(*table_, {hit.line,
                                            fontMetrics().elidedText(place, Qt::ElideLeft, width() * 2 / 5)}),
                     {hit.path, hit.position});
        }
        summary_->setText(query_.text.isEmpty()     ? tr("Press Ctrl+Shift+F to search the whole library.")
                          : hits.size() == mostHits ? tr("The first %1 matches").arg(mostHits)
                                                    : counted(hits.size(), tr("1 match in the library"),
                                                              tr("%1 matches in the library")));
    });
}

} // namespace widgets
