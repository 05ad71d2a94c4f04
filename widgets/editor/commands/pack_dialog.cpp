#include "widgets/editor/commands/pack_dialog.h"

#include "skills/base/tr.h"
#include "skills/sharing/pack.h"
#include "widgets/controls/prompts.h"
#include "widgets/editor/commands/include_ticks.h"

#include <QFileDialog>

namespace widgets {

using namespace skills;

namespace {

QStringList cautionsFor(const Package& package)
{
    QStringList cautions = package.omissions();
    for (const Finding& finding : package.findings())
        cautions << finding.message;
    return cautions;
}

} // namespace

void runPackDialog(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    FormDialog dialog(parent, Tr::tr("Pack %1").arg(toQString(skill.folderName)), Tr::tr("Pack"));
    const IncludeTicks included(dialog, skill, {.keepsTests = false});
    std::optional<Package> package;
    const auto prepare = [&] {
        return attempt(parent, [&] {
            package = Package(skill.path, included.ticked(), workspace.documents().unsavedTexts());
            const QString count = counted(package->entries().size(), Tr::tr("The archive will hold 1 file."),
                                          Tr::tr("The archive will hold %1 files."));
            dialog.showRemark(workspace.source().shortened(
                (QStringList{count} + shortList(cautionsFor(*package), 8)).join('\n')));
        });
    };
    QObject::connect(&dialog, &FormDialog::inputChanged, &dialog, [&] {
        if (!prepare())
            dialog.reject();
    });
    if (!prepare() || !package || (!cautionsFor(*package).isEmpty() && dialog.exec() != QDialog::Accepted))
        return;
    // The file dialog asks before replacing a file, so we need not.
    const std::string output =
        QFileDialog::getSaveFileName(parent, Tr::tr("Pack the skill"),
                                     QDir::home().filePath(toQString(package->usualFileName())))
            .toStdString();
    if (output.empty())
        return;
    package->leaveOut(output);
    if (attempt(parent, [&] { package->write(output, true); }))
        emit workspace.applied(dialog.windowTitle());
}

} // namespace widgets
