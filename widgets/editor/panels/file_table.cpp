#include "widgets/editor/panels/file_table.h"

#include "skills/base/tr.h"
#include "skills/inspection/reach.h"
#include "widgets/controls/parts.h"
#include "widgets/controls/prompts.h"
#include "widgets/theme/colours.h"
#include "widgets/views/table.h"

#include <QBoxLayout>

namespace widgets {

using namespace skills;

namespace {

enum FileColumn { FileName, FileTokens, FileReach, FileExecutable };

struct FileFacts {
    std::string path;
    QStringList cells;
    bool isLost = false;
    std::optional<bool> isExecutable; // only for a script
};

std::vector<FileFacts> fileFactsOf(const Snapshot& snapshot, std::size_t skill)
{
    constexpr std::size_t mostRows = 1000;
    const SkillReport& report = *snapshot.report->reports()[skill];
    const SkillLocation& location = report.skill.location;
    const OverlayTree tree = snapshot.tree();
    SkillFiles files(tree, location);
    const auto hops = hopsToFiles(files);
    std::vector<FileFacts> rows;
    for (std::size_t i = 0; i < std::min(location.files.size(), mostRows); ++i) {
        const std::string& file = location.files[i];
        const auto tokens = report.cost(snapshot.cost.costing).files[i];
        const QString reach =
            file == cardFileName ? FileTable::tr("read by %1").arg(agentsThat([](const Agent& agent) {
                return agent.facts().readsCard;
            }))
            : hops[i] ? counted(hops[i].value_or(0), FileTable::tr("1 hop"), FileTable::tr("%1 hops"))
                      : FileTable::tr("not reached");
        FileFacts& row =
            rows.emplace_back(FileFacts{location.pathOf(file),
                                        {toQString(file), tokens ? grouped(*tokens) : QString(), reach},
                                        !hops[i] && file != cardFileName});
        const bool isExecutable = tree.entry(row.path).isExecutable;
        if (isExecutable || file.starts_with("scripts/") || files.text(file).value_or("").starts_with("#!"))
            row.isExecutable = isExecutable;
    }
    return rows;
}

} // namespace

FileTable::FileTable(CurrentFile& current)
    : current_(current),
      table_(makeTable(tr("Bundled files"), {tr("File"), tr("Tokens"), tr("From SKILL.md"), tr("Executable")},
                       {FileTokens}))
{
    table_->setObjectName("files");
    table_->setContextMenuPolicy(Qt::CustomContextMenu);
    setLayout(row({table_}));
    connect(&current, &CurrentFile::resultsChanged, this, &FileTable::refresh);
    onRowChosen(*table_, [this](const QTreeWidgetItem& item) {
        if (table_->currentColumn() != FileExecutable)
            emit current_.workspace().placeWanted(placeOf(item));
    });
    connect(table_, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
        if (const QTreeWidgetItem* item = table_->currentItem();
            item != nullptr && !placeOf(*item).path.empty())
            emit current_.workspace().placeWanted(placeOf(*item));
        emit menuWanted(table_->viewport()->mapToGlobal(point));
    });
    connect(table_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        ChangeSet changes;
        changes.nameTarget(placeOf(*item).path);
        changes.setExecutable(placeOf(*item).path, item->checkState(FileExecutable) == Qt::Checked);
        if (!attempt(this, [&] {
                current_.workspace().apply(
                    changes, current_.workspace().source().shortened(changes.changes().front().title()));
            }))
            refresh();
    });
}

void FileTable::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void FileTable::refresh()
{
    const auto skill = current_.skill();
    if (!isVisible() || !skill || !current_.workspace().snapshot())
        return;
    const auto work = [snapshot = current_.workspace().snapshot(),
                       skill = *skill](const JobRunner::Outdated&) { return fileFactsOf(*snapshot, skill); };
    reader_.run(work, [this](const std::vector<FileFacts>& files) {
        refill(*table_, tr("No bundled files. Drop one here, or press Ctrl+Shift+N."), [&] {
            for (const FileFacts& file : files) {
                QTreeWidgetItem* item = addTableRow(*table_, file.cells);
                setPlace(*item, {file.path});
                if (file.isLost)
                    item->setForeground(FileReach, Colours::current().warningText);
                if (file.isExecutable)
                    item->setCheckState(FileExecutable, *file.isExecutable ? Qt::Checked : Qt::Unchecked);
            }
        });
    });
}

} // namespace widgets
