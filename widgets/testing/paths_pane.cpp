#include "widgets/testing/paths_pane.h"

#include "skills/base/failure.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/views/table.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QPushButton>

namespace widgets {

using namespace skills;

PathsPane::PathsPane(Workspace& workspace)
    : heading_(new Label({}, &Colours::dimText)),
      table_(makeTable(tr("Globs"), {tr("Glob"), tr("Skill"), tr("Matching")}))
{
    auto* choose = new QPushButton(tr("Choose a project…"));
    table_->setObjectName("globs");
    table_->setRootIsDecorated(true);
    setLayout(column({row({{heading_, 1}, choose}, 12), {table_, 1}}, 8, {20, 12, 20, 8}));
    connect(choose, &QPushButton::clicked, this, [this, &workspace] {
        const QString folder =
            QFileDialog::getExistingDirectory(this, tr("Choose the project that the agents work in"),
                                              project_.isEmpty() ? workspace.source().project() : project_);
        if (!folder.isEmpty())
            project_ = folder;
        match();
    });
    connect(table_, &QTreeWidget::itemActivated, this,
            [&workspace](const QTreeWidgetItem* item) { emit workspace.placeWanted(placeOf(*item)); });
    refill(*table_, tr("Choose a project, to see which of its files each glob of “paths” matches."), [] {});
}

void PathsPane::showGlobs(const SharedTestContext& context)
{
    context_ = context;
    match();
}

void PathsPane::showEvent(QShowEvent* /*event*/)
{
    match();
}

void PathsPane::match()
{
    if (!isVisible() || !context_ || project_.isEmpty())
        return;
    heading_->setText(tr("Reading %1…").arg(project_));
    const auto work = [context = context_,
                       project = project_.toStdString()](const JobRunner::Outdated& outdated) {
        try {
            return std::pair(matchProject(context->snapshot->tree(), *context->snapshot->report, project,
                                          [&] { return !*outdated; }),
                             toQString(project));
        } catch (const Failure& failure) {
            return std::pair(std::vector<GlobMatches>(), failure.message());
        }
    };
    runner_.run(work, [this, context = context_](const std::pair<std::vector<GlobMatches>, QString>& found) {
        heading_->setText(found.second);
        fill(*context, found.first);
    });
}

void PathsPane::fill(const TestContext& context, const std::vector<GlobMatches>& globs)
{
    refill(*table_, tr("No skill has “paths”."), [&] {
        for (const GlobMatches& matches : globs) {
            const Skill& skill = context.skill(matches.skill);
            QTreeWidgetItem* item = addTableRow(
                *table_, {excerpt(matches.glob, 200), excerpt(skill.name, 32), matches.describe()});
            setPlace(*item, {.path = skill.location.path, .field = "paths"});
            if (matches.count == 0)
                item->setForeground(2, Colours::current().warningText);
            for (const std::string& file : matches.files)
                new QTreeWidgetItem(item, {excerpt(file, 200)});
            if (matches.count > matches.files.size())
                new QTreeWidgetItem(item, {tr("… and %1 more").arg(matches.count - matches.files.size())});
        }
    });
}

} // namespace widgets
