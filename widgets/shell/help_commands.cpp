#include "widgets/shell/help_commands.h"

#include "skills/base/tr.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/prompts.h"
#include "widgets/shell/palette_entries.h"
#include "widgets/views/table.h"

#include <QMenuBar>

namespace widgets {
namespace {

using skills::Tr;

void showShortcuts(QMenuBar& menus)
{
    QTreeWidget* table = makeTable(Tr::tr("Keyboard shortcuts"), {Tr::tr("Command"), Tr::tr("Keys")});
    table->setObjectName("shortcuts");
    for (const PaletteEntry& command : commandsIn(menus)) {
        if (!command.action->shortcut().isEmpty())
            addTableRow(*table, {command.title, command.detail});
    }
    for (const auto& [what, keys] :
         {std::pair(Tr::tr("Next control, previous control"), "Tab, Shift+Tab"),
          {Tr::tr("Leave the editor, where Tab indents"), "Esc"},

          {Tr::tr("In a dialog: confirm, from any field"), "Ctrl+Enter"},
          {Tr::tr("In a list: go there"), "Enter"},
          {Tr::tr("In a list: tick or untick"), "Space"},
          {Tr::tr("In a list: its menu"), "Menu"},
          {Tr::tr("In a table: sort by the next column, turn the order round"), "Alt+Down, Alt+Up"},
          {Tr::tr("On a problem: fix it, explain it"), "Alt+Enter, F1"}})
        addTableRow(*table, {what, keys});
    FormDialog dialog(menus.window(), Tr::tr("Keyboard shortcuts"), {}, table);
    table->setFocus();
    dialog.exec();
}

} // namespace

void addHelpMenu(QMenuBar& menus)
{
    QMenu* help = menus.addMenu(Tr::tr("&Help"));
    help->addAction(Tr::tr("Keyboard Shortcuts"), Qt::CTRL | Qt::Key_Slash, help,
                    [&menus] { showShortcuts(menus); });
    help->addAction(Tr::tr("About Skill Studio"), help, [&menus] {
        tell(menus.window(), Tr::tr("Skill Studio %1").arg(SKILL_STUDIO_VERSION),
             Tr::tr("Write, check and cost agent skills. Nothing in a skill is ever run."));
    });
}

} // namespace widgets
