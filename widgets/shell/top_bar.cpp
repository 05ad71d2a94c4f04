#include "widgets/shell/top_bar.h"

#include "widgets/controls/label.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/studio_style.h"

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
    return choice;
}

} // namespace

TopBar::TopBar(Workspace& workspace, QMenu* libraries)
    : Pane(&Colours::side), pages_(tabBar()),
      right_(row({stretch, new Label(tr("Agent"), &Colours::dimText), makeAgentChoice(workspace)}))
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
    setLayout(
        row({{row({library, stretch}), 1}, holding(row({pages_}), new Pane(&Colours::line, 7)), {right_, 1}},
            8, {8, 4, 12, 8}));
}

} // namespace widgets
