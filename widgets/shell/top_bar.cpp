#include "widgets/shell/top_bar.h"

#include "skills/agents/installed_version.h"
#include "skills/files/tree/disk_tree.h"
#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/studio_style.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace widgets {
namespace {

using namespace skills;

QComboBox* makeAgentChoice(Workspace& workspace)
{
    auto* choice = new QComboBox;
    choice->setObjectName("agent");
    choice->setAccessibleName(TopBar::tr("Agent"));
    choice->setToolTip(TopBar::tr("Whose view to take. The version is the one whose behaviour is modelled."));
    for (const Agent* agent : allAgents())
        choice->addItem(agent->titleWithVersion());
    QObject::connect(choice, &QComboBox::activated, &workspace, [&workspace](int item) {
        workspace.chooseAgent(*allAgents()[static_cast<std::size_t>(item)]);
    });
    QObject::connect(&workspace, &Workspace::viewpointChanged, choice, [&workspace, choice] {
        choice->setCurrentText(workspace.viewpoint().agent->titleWithVersion());
    });
    choice->setCurrentText(workspace.viewpoint().agent->titleWithVersion());
    return choice;
}

QCheckBox* makeInstalledSwitch(Workspace& workspace)
{
    auto* choice = new QCheckBox(TopBar::tr("As installed"));
    choice->setObjectName("asInstalled");
    choice->setToolTip(TopBar::tr(
        "With your personal skills, plugins and the agents' settings. Untick it to see the folder alone."));
    QObject::connect(choice, &QCheckBox::clicked, &workspace,
                     [&workspace](bool isOn) { workspace.showProject(workspace.source().project(), isOn); });
    QObject::connect(&workspace, &Workspace::sourceChanged, choice, [&workspace, choice] {
        choice->setChecked(workspace.source().isInstalled);
        choice->setVisible(workspace.source().isProject());
    });
    choice->hide();
    return choice;
}

/// Shows only while the user's own copy of the chosen agent is newer than its model.
Label* makeVersionNotice(Workspace& workspace)
{
    Label* notice = Label::caption();
    notice->setObjectName("newerAgent");
    notice->setSeverity(Severity::Warning);
    notice->hide();
    auto* reader = new JobRunner;
    reader->setParent(notice);
    const auto check = [&workspace, notice, reader] {
        const auto read = [agent = workspace.viewpoint().agent](const JobRunner::Outdated&) {
            const Installation installation = installationFor(".");
            return std::pair(installedVersion(DiskTree(), *agent, installation),
                             describeNewerVersion(DiskTree(), *agent, installation));
        };
        reader->run(read, [notice](const std::pair<QString, QString>& found) {
            notice->setText(TopBar::tr("You have %1").arg(found.first));
            notice->setToolTip(plainToolTip(found.second));
            notice->setAccessibleDescription(found.second);
            notice->setVisible(!found.second.isEmpty());
        });
    };
    QObject::connect(&workspace, &Workspace::viewpointChanged, notice, check);
    check();
    return notice;
}

} // namespace

TopBar::TopBar(Workspace& workspace, QMenu* libraries)
    : Pane(&Colours::side), pages_(tabBar()),
      right_(row({stretch, new Label(tr("Agent"), &Colours::dimText), makeAgentChoice(workspace),
                  makeVersionNotice(workspace)}))
{
    auto* library = new QuietButton(tr("No library"), Mark::ChevronDown, &Colours::text);
    library->setFont(fonts::strong());
    library->setAccessibleName(tr("Open another library"));
    connect(library, &QuietButton::clicked, this,
            [library, libraries] { libraries->popup(library->mapToGlobal(library->rect().bottomLeft())); });
    connect(&workspace, &Workspace::sourceChanged, this, [this, &workspace, library] {
        pages_->parentWidget()->setVisible(!workspace.source().isEmpty());
        library->setText(library->fontMetrics().elidedText(workspace.source().title(), Qt::ElideMiddle, 300));
        library->setToolTip(plainToolTip(workspace.source().paths.join('\n')));
    });
    pages_->setObjectName("pages");
    pages_->setAccessibleName(tr("Pages"));
    pages_->setProperty(StudioStyle::segmented, true);
    pages_->setElideMode(Qt::ElideNone);
    setLayout(row({{row({library, makeInstalledSwitch(workspace), stretch}), 1},
                   holding(row({pages_}), new Pane(&Colours::line, 7)),
                   {right_, 1}},
                  8, {8, 4, 12, 8}));
}

} // namespace widgets
