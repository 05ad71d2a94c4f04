#include "widgets/shell/history_commands.h"

#include "skills/base/tr.h"
#include "widgets/views/change_dialog.h"

#include <QMenu>

namespace widgets {

using namespace skills;

void addHistoryCommands(QMenu& menu, QWidget* window, Workspace& workspace)
{
    for (const auto direction : {ChangeHistory::Direction::Undo, ChangeHistory::Direction::Redo}) {
        const bool isUndo = direction == ChangeHistory::Direction::Undo;
        const QString verb = isUndo ? Tr::tr("Undo") : Tr::tr("Redo");
        const auto title = [&workspace, direction, verb] {
            const ChangeHistory::Step* step = workspace.history().next(direction);
            return step != nullptr ? Tr::tr("%1 “%2”").arg(verb, step->title)
                                   : Tr::tr("%1 a Change to Files").arg(verb);
        };
        const auto take = [&workspace, window, direction, verb, title] {
            ChangeDialog dialog(window, workspace, title(), verb);
            dialog.setAction([&] { workspace.takeStep(direction); });
            dialog.run(Proposal{workspace.history().next(direction)->changes, {}});
        };
        QAction* action =
            menu.addAction({}, QKeySequence(isUndo ? "Ctrl+Alt+Z" : "Ctrl+Alt+Shift+Z"), window, take);
        const auto refresh = [&workspace, action, direction, title] {
            action->setText(title().replace('&', "&&") + "…");
            action->setEnabled(workspace.history().next(direction) != nullptr);
        };
        QObject::connect(&workspace.history(), &ChangeHistory::changed, action, refresh);
        refresh();
    }
}

} // namespace widgets
