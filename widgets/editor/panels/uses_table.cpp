#include "widgets/editor/panels/uses_table.h"

#include "skills/analysis/skill_uses.h"
#include "widgets/controls/parts.h"
#include "widgets/views/table.h"

#include <QBoxLayout>

namespace widgets {

using namespace skills;

UsesTable::UsesTable(CurrentFile& current)
    : current_(current), table_(makeTable(tr("Related skills"), {tr("Skill"), tr("This one")}))
{
    table_->setObjectName("uses");
    setLayout(row({table_}));
    connect(&current, &CurrentFile::resultsChanged, this, &UsesTable::refresh);
    onRowChosen(*table_, [this](const QTreeWidgetItem& item) {
        emit current_.workspace().placeWanted(placeOf(item));
    });
}

void UsesTable::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void UsesTable::refresh()
{
    const auto skill = current_.skill();
    const auto snapshot = current_.workspace().snapshot();
    if (!isVisible() || !skill || !snapshot)
        return;
    const auto work = [snapshot, skill = *skill](const JobRunner::Outdated&) {
        return std::array{
            std::pair(tr("uses it"), skillsUsedBy(snapshot->tree(), *snapshot->report, skill)),
            std::pair(tr("is used by it"), skillsUsing(snapshot->tree(), *snapshot->report, skill))};
    };
    reader_.run(work, [this, snapshot](const auto& relations) {
        refill(*table_, tr("This skill neither calls nor links to another here, and none does to it."), [&] {
            for (const auto& [relation, others] : relations) {
                for (const std::size_t other : others) {
                    const Skill& related = *snapshot->report->skills()[other];
                    setPlace(*addTableRow(*table_, {toQString(related.name), relation}),
                             {related.location.path});
                }
            }
        });
    });
}

} // namespace widgets
