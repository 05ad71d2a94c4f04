#include "widgets/editor/panels/agent_table.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/views/table.h"

namespace widgets {
namespace {

using namespace skills;

void listAgents(QTreeWidget& table, const CurrentFile& current)
{
    table.clear();
    const auto& snapshot = current.workspace().snapshot();
    const auto skill = current.skill();
    if (!snapshot || !skill)
        return;
    const LibraryReport& report = *snapshot->report;
    const LibrarySource& source = current.workspace().source();
    const auto pathOf = [&](std::size_t number) { return report.skills()[number]->location.path; };
    const auto addRow = [&](const QStringList& cells, const std::string& leadsTo = {}) {
        QTreeWidgetItem* row = addTableRow(table, cells);
        row->setToolTip(2, plainToolTip(cells.last()));
        setPlace(*row, {leadsTo});
    };
    const SkillLocation& location = report.skills()[*skill]->location;
    if (const QString scope = location.describeScope(); !scope.isEmpty())
        addRow({Tr::tr("Comes from"), {}, Tr::tr("%1: %2").arg(scope, source.shortPath(location.folder()))});
    for (const Agent* agent : Targets::byDefault().agents) {
        const RosterEntry& entry = report.roster(*agent).entries[*skill];
        const QString name = entry.isLoaded() ? toQString(entry.name) : QString();
        const QString reason = source.shortened(report.whyNotLoaded(*agent, *skill));
        if (entry.state == RosterEntry::State::Shadowed)
            addRow({agent->titleWithVersion(), name,
                    Tr::tr("shadowed by %1").arg(source.shortPath(pathOf(entry.shadowedBy)))},
                   pathOf(entry.shadowedBy));
        else if (reason.isEmpty())
            addRow({agent->titleWithVersion(), name, describeState(entry.state)});
        else
            addRow({agent->titleWithVersion(), name, Tr::tr("not loaded. %1").arg(reason)});
    }
    if (const auto other = snapshot->driftedFrom.empty() ? std::nullopt : snapshot->driftedFrom[*skill])
        addRow({Tr::tr("Another copy"), {}, Tr::tr("differs from %1").arg(source.shortPath(pathOf(*other)))},
               pathOf(*other));
}

} // namespace

QWidget* makeAgentTable(CurrentFile& current)
{
    QTreeWidget* table =
        makeTable(Tr::tr("Agents"), {Tr::tr("Agent"), Tr::tr("Calls it"), Tr::tr("Status")}, {}, 2);
    table->setObjectName("agents");
    QObject::connect(&current, &CurrentFile::resultsChanged, table,
                     [table, &current] { listAgents(*table, current); });
    onRowChosen(*table, [&current](const QTreeWidgetItem& item) {
        emit current.workspace().placeWanted(placeOf(item));
    });
    return table;
}

} // namespace widgets
