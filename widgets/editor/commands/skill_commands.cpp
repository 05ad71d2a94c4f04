#include "skills/authoring/convert_command.h"
#include "skills/authoring/delete_skill.h"
#include "skills/authoring/rename.h"
#include "skills/base/tr.h"
#include "skills/document/skill_name.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/commands/new_skill_dialog.h"
#include "widgets/views/change_dialog.h"

#include <QLineEdit>
#include <QMenu>

namespace widgets {

using namespace skills;

namespace {

void renameSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("Rename %1").arg(toQString(skill.folderName)),
                        Tr::tr("Rename"));
    const QLineEdit* name = dialog.addLine("name", Tr::tr("New name"), toQString(skill.folderName));
    dialog.run([&] {
        return [skill, name = name->text().trimmed().toStdString()](const FileTree& tree) {
            return proposeRename(tree, skill, name);
        };
    });
}

void duplicateSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("Duplicate %1").arg(toQString(skill.folderName)),
                        Tr::tr("Duplicate"));
    const QLineEdit* name =
        dialog.addLine("name", Tr::tr("Name of the copy"), toQString(nameFrom(skill.folderName + "-copy")));
    const auto prepare = [&] {
        return [skill, name = name->text().trimmed().toStdString()](const FileTree& tree) {
            return proposeDuplicate(tree, skill, name);
        };
    };
    if (dialog.run(prepare))
        workspace.showOnceScanned(
            {.path = joinPath(joinPath(parentOf(skill.folder()), name->text().trimmed().toStdString()),
                              skillFileName),
             .field = "description"});
}

void convertCommand(QWidget* parent, Workspace& workspace, const SkillLocation& command)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("Convert %1 to a skill").arg(toQString(command.folderName)),
                        Tr::tr("Convert"));
    const QLineEdit* name = dialog.addLine("name", Tr::tr("Name"), toQString(nameFrom(command.folderName)));
    const auto prepare = [&] {
        return [command, name = name->text().trimmed().toStdString()](const FileTree& tree) {
            return proposeConvertCommand(tree, command, name);
        };
    };
    if (dialog.run(prepare))
        workspace.showOnceScanned({dialog.proposal().changes.destinationOf(command.path)});
}

void deleteSkill(QWidget* parent, Workspace& workspace, const SkillLocation& skill)
{
    const auto report = workspace.snapshot()->report;
    ChangeDialog(parent, workspace, Tr::tr("Delete %1").arg(toQString(skill.folderName)),
                 Tr::tr("Move to the trash"))
        .run([&] {
            return [report, number = report->numberOf(skill.path).value_or(0)](const FileTree& tree) {
                return proposeDeleteSkill(tree, *report, number);
            };
        });
}

} // namespace

QAction* addSkillCommand(QMenu& menu, Page& page, CurrentFile& current, const SkillCommand& command)
{
    const auto applies = [&current, command] {
        return current.workspace().snapshot() && current.location() != nullptr &&
               (!command.appliesTo || command.appliesTo(*current.location()));
    };
    QAction* action = menu.addAction(command.title, command.keys, &page, [&page, &current, command, applies] {
        if (!applies())
            return;
        emit page.wanted();
        // Passes a copy, since the library may be reloaded while a dialog is open.
        command.run(&page, current.workspace(), SkillLocation(*current.location()));
    });
    action->setEnabled(false);
    for (const auto signal : {&CurrentFile::switched, &CurrentFile::resultsChanged})
        QObject::connect(&current, signal, action, [action, applies] { action->setEnabled(applies()); });
    return action;
}

QAction* addSkillCommands(const Menus& menus, Page& page, CurrentFile& current)
{
    const auto isSkill = [](const SkillLocation& location) {
        return location.kind == SkillLocation::Kind::Skill;
    };
    QAction* create = menus.skill->addAction(Tr::tr("New Skill…"), QKeySequence::New, &page, [&] {
        runNewSkillDialog(&page, current.workspace(), current.location());
    });

    for (const SkillCommand& command :
         {SkillCommand{Tr::tr("Rename Skill…"), Qt::Key_F2, renameSkill, isSkill},
          SkillCommand{Tr::tr("Duplicate Skill…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, duplicateSkill, isSkill},
          SkillCommand{Tr::tr("Convert to Skill…"),
                       {},
                       convertCommand,
                       [](const SkillLocation& location) { return location.kind == SkillKind::Command; }},
          SkillCommand{Tr::tr("Delete Skill…"), {}, deleteSkill}})
        addSkillCommand(*menus.skill, page, current, command);
    return create;
}

} // namespace widgets
