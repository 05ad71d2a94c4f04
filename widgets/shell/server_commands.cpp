#include "widgets/shell/server_commands.h"

#include "skills/base/tr.h"
#include "widgets/controls/form_dialog.h"
#include "widgets/controls/prompts.h"
#include "widgets/views/waiting.h"

#include <QLineEdit>
#include <QMenu>

namespace widgets {
namespace {

using namespace skills;

/// `server` is the dialog's initial text, and receives what the user enters. It may hold a secret, so it is
/// never saved.
void addServer(QWidget* window, Workspace& workspace, QString& server)
{
    FormDialog dialog(window, Tr::tr("Add MCP server"), Tr::tr("Connect"));
    QLineEdit* line = dialog.addLine("server", Tr::tr("Server"), server);
    line->setPlaceholderText(Tr::tr("A command, or a Streamable HTTP address"));
    dialog.showRemark(
        Tr::tr("A command runs with your rights, until its skills, prompts and tool definitions are "
               "read. No tool is called. What it offers is shown read-only."));
    if (dialog.exec() != QDialog::Accepted || (server = line->text().trimmed()).isEmpty())
        return;
    const auto added =
        waitToMake<FetchedSource>(window, Tr::tr("Reading the server…"), FetchedSource::Server{server});
    if (!added)
        return;
    auto fetched = workspace.source().fetched;
    std::erase_if(fetched, [&](const auto& old) { return old->server() && old->title() == added->title(); });
    fetched.push_back(added);
    workspace.setFetched(fetched);
    tell(window, Tr::tr("%1 is added.").arg(added->title()),
         (QStringList{Tr::tr("Its skills and prompts are in the list. The Budget page weighs its tools.")} +
          added->serverRemarks().mid(0, 6))
             .join('\n'));
}

} // namespace

void addServerCommands(QMenu& menu, QWidget* window, Workspace& workspace)
{
    menu.addAction(Tr::tr("Add MCP Server…"), window,
                   [window, &workspace, last = QString()]() mutable { addServer(window, workspace, last); });
    QAction* remove = menu.addAction(Tr::tr("Remove MCP Servers"), window, [&workspace] {
        auto fetched = workspace.source().fetched;
        std::erase_if(fetched, [](const auto& own) { return own->server().has_value(); });
        workspace.setFetched(fetched);
    });
    remove->setEnabled(false);
    QObject::connect(&workspace, &Workspace::sourceChanged, remove, [&workspace, remove] {
        remove->setEnabled(std::ranges::any_of(workspace.source().fetched,
                                               [](const auto& own) { return own->server().has_value(); }));
    });
}

} // namespace widgets
