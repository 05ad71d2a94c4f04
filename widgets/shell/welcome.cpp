#include "widgets/shell/welcome.h"

#include "skills/agents/agents.h"
#include "skills/analysis/library_scan.h"
#include "skills/base/tr.h"
#include "skills/files/tree/disk_tree.h"
#include "widgets/controls/label.h"
#include "widgets/controls/parts.h"
#include "widgets/editor/commands/new_skill_dialog.h"
#include "widgets/theme/fonts.h"
#include "widgets/workspace/library_source.h"

#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace widgets {
namespace {

using namespace skills;

/// "Claude Code has 12 skills", for each agent that has any.
QStringList countInstalledSkills()
{
    const DiskTree disk;
    const std::vector<const Agent*> agents = Targets::byDefault().agents;
    const LibraryReport report =
        scanLibrary(disk, LibrarySource::installedFor(QDir::homePath()).choice().locate({.rosters = agents}));
    QStringList clauses;
    for (const Agent* agent : agents) {
        if (const auto count = std::ranges::count_if(report.roster(*agent).entries, &RosterEntry::isLoaded);
            count > 0)
            clauses << Welcome::tr("%1 has %2")
                           .arg(agent->title(), counted(count, Tr::tr("1 skill"), Tr::tr("%1 skills")));
    }
    return clauses;
}

} // namespace

Welcome::Welcome(LibraryOpener& opener, Workspace& workspace)
    : found_(new Label(tr("Looking for them…"), &Colours::dimText))
{
    auto* heading = new Label(tr("Welcome to Skill Studio"));
    auto* purpose = new Label(
        tr("Write agent skills, see what each agent really makes of them, and count what they cost."),
        &Colours::dimText);
    heading->setFont(fonts::large());
    purpose->setWordWrap(true);
    found_->setObjectName("installedCount");
    QBoxLayout* ways = column({column({heading, purpose}, 4, {0, 0, 0, 12})}, 16);

    const auto addWay = [&](const std::function<void()>& action, const QString& title, Label* detail,
                            const QString& verb) {
        auto* name = new Label(title);
        auto* button = new QPushButton(verb);
        name->setFont(fonts::strong());
        detail->setWordWrap(true);
        button->setMinimumWidth(fontMetrics().averageCharWidth() * 22);
        connect(button, &QPushButton::clicked, this, action);
        ways->addWidget(hairline());
        ways->addLayout(row({{column({name, detail}, 2), 1}, button}, 24));
        return button;
    };
    const auto dim = [](const QString& text) { return new Label(text, &Colours::dimText); };
    installed_ = addWay([&opener] { opener.openInstalled(); }, tr("Your agents' skills"), found_,
                        tr("Open installed"));
    setFocusProxy(addWay([&opener] { opener.openExample(); }, tr("The example library"),
                         dim(tr("A few skills to try things on, some with faults.")),
                         tr("Open the example")));
    addWay([&opener] { opener.openFolder(); }, tr("A folder of skills"),
           dim(tr("A repository or a single skill. You can also drop it on this window.")),
           tr("Open a folder…"));
    addWay([this, &workspace] { runNewSkillDialog(this, workspace, nullptr); }, tr("A new skill"),
           dim(tr("From a template, in the place where your agents look.")), tr("New skill…"));

    QWidget* sheet = holding(ways);
    sheet->setFixedWidth(fontMetrics().averageCharWidth() * 96);
    setLayout(column({stretch, row({stretch, sheet, stretch}), stretch}, 0, {24, 0, 24, 48}));
}

void Welcome::showEvent(QShowEvent* /*event*/)
{
    countRunner_.run([](const JobRunner::Outdated&) { return countInstalledSkills(); },
                     [this](const QStringList& clauses) {
                         found_->setText(clauses.isEmpty()
                                             ? tr("No agent has skills in your home folder yet.")
                                             : tr("%1.").arg(joinedWithAnd(clauses)));
                         installed_->setEnabled(!clauses.isEmpty());
                     });
}

} // namespace widgets
