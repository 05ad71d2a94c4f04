#include "widgets/editor/panels/agent_table.h"

#include "skills/base/tr.h"
#include "skills/base/unicode.h"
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
    const auto addRow = [&](QString standing, const QString& agent, const QString& name,
                            std::optional<std::size_t> other) {
        const std::string path = other ? snapshot->report->skills()[*other]->location.path : std::string();
        if (other)
            standing = standing.arg(current.workspace().source().shortPath(path));
        setPlace(*addTableRow(table, {agent, name, standing}), {path});
    };
    for (const Agent* agent : Targets::byDefault().agents) {
        const RosterEntry& entry = snapshot->report->roster(*agent).entries[*skill];
        const bool isShadowed = entry.state == RosterEntry::State::Shadowed;
        addRow(isShadowed ? Tr::tr("shadowed by %1") : describeState(entry.state), agent->titleWithVersion(),
               entry.isLoaded() ? toQString(entry.name) : QString(),
               isShadowed ? std::optional(entry.shadowedBy) : std::nullopt);
    }
    if (!snapshot->driftedFrom.empty() && snapshot->driftedFrom[*skill])
        addRow(Tr::tr("differs from %1"), Tr::tr("Another copy"), {}, snapshot->driftedFrom[*skill]);
}

} // namespace

QWidget* makeAgentTable(CurrentFile& current)
{
    QTreeWidget* table =
        makeTable(Tr::tr("Agents"), {Tr::tr("Agent"), Tr::tr("Calls it"), Tr::tr("Standing")}, {}, 2);
    table->setObjectName("agents");
    QObject::connect(&current, &CurrentFile::resultsChanged, table,
                     [table, &current] { listAgents(*table, current); });
    onRowChosen(*table, [&current](const QTreeWidgetItem& item) {
        emit current.workspace().placeWanted(placeOf(item));
    });
    return table;
}

} // namespace widgets
