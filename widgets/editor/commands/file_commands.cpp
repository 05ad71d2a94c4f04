#include "skills/authoring/bundled_files.h"
#include "skills/authoring/move_section.h"
#include "skills/base/tr.h"
#include "skills/document/skill_name.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "widgets/controls/prompts.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/editor_pane.h"
#include "widgets/views/change_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace widgets {

using namespace skills;

namespace {

QCheckBox* addLinkChoice(ChangeDialog& dialog)
{
    return dialog.addTick(Tr::tr("Link to it from SKILL.md, unless that mentions it already"), true);
}

void newFile(QWidget* parent, Workspace& workspace, const SkillLocation& skill, const QString& suggestion)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("New file in %1").arg(toQString(skill.folderName)),
                        Tr::tr("Create"));
    QLineEdit* name = dialog.addLine("path", Tr::tr("Path"), suggestion);
    // Deferred: gaining focus selects all the text, and typing should continue after the folder instead.
    QTimer::singleShot(0, name, [name] { name->end(false); });
    QCheckBox* links = addLinkChoice(dialog);
    const auto typed = [&] { return name->text().trimmed().toStdString(); };
    const auto prepare = [&] {
        links->setVisible(typed() != cardFileName);
        return [skill, file = typed(), links = links->isChecked()](const FileTree& tree) {
            return proposeAddFiles(tree, skill, {startingFile(skill, file)}, links);
        };
    };
    if (dialog.run(prepare))
        workspace.showOnceScanned({skill.pathOf(normalPath(typed()))});
}

void moveFile(QWidget* parent, Workspace& workspace, const SkillLocation& skill, const std::string& file)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("Rename or move %1").arg(toQString(file)), Tr::tr("Move"));
    const QLineEdit* name = dialog.addLine("path", Tr::tr("New path"), toQString(file));
    dialog.run([&] {
        return [skill, file, to = name->text().toStdString()](const FileTree& tree) {
            return proposeMoveFile(tree, skill, file, to);
        };
    });
}

void deleteFile(QWidget* parent, Workspace& workspace, const SkillLocation& skill, const std::string& file)
{
    const auto prepare = [&] {
        return [skill, file](const FileTree& tree) { return proposeDeleteFile(tree, skill, file); };
    };
    if (ChangeDialog(parent, workspace, Tr::tr("Delete %1").arg(toQString(file)), Tr::tr("Move to the trash"))
            .run(prepare))
        emit workspace.placeWanted({skill.path});
}

void moveSection(QWidget* parent, Workspace& workspace, const SkillLocation& skill, int cursorLine)
{
    const SharedText text = workspace.openFile(skill.path).text();
    const std::vector<MarkdownHeading> headings =
        readMarkdownStructure(*text, findFrame(*text).bodyBegin).headings;
    if (headings.empty())
        return tell(parent, Tr::tr("The file has no sections."),
                    Tr::tr("Put a heading above the part to move."));

    ChangeDialog dialog(parent, workspace, Tr::tr("Move a section to references/"), Tr::tr("Move"));
    QLineEdit* when = dialog.addLine("when", Tr::tr("Read it"), {});
    QComboBox* section = dialog.addChoice("section", Tr::tr("Section"));
    QLineEdit* file = dialog.addLine("path", Tr::tr("File"), {});
    PositionFinder positions(*text);
    for (const MarkdownHeading& heading : headings) {
        section->addItem(QString(heading.level - 1, QChar(0x2003)) + excerpt(heading.title),
                         positions.at(heading.section.begin).line);
        if (section->itemData(section->count() - 1).toInt() <= cursorLine)
            section->setCurrentIndex(section->count() - 1);
    }
    const auto suggest = [&] {
        const std::string& title = headings.at(static_cast<std::size_t>(section->currentIndex())).title;
        file->setText(toQString("references/" + nameFrom(title) + ".md"));
        when->setText(Tr::tr("when the task needs “%1”").arg(toQString(collapsed(title))));
        when->selectAll();
    };
    suggest();
    QObject::connect(section, &QComboBox::activated, &dialog, suggest);
    dialog.run([&] {
        const SectionMove move{section->currentData().toInt(), file->text().toStdString(),
                               when->text().toStdString()};
        return [skill, move, tokenizer = workspace.snapshot()->cost.costing.tokenizer](const FileTree& tree) {
            return proposeMoveSection(tree, skill, move, tokenizer);
        };
    });
}

} // namespace

void bundleFiles(QWidget* parent, Workspace& workspace, const SkillLocation& skill, const QStringList& paths)
{
    ChangeDialog dialog(parent, workspace, Tr::tr("Add to %1").arg(toQString(skill.folderName)),
                        Tr::tr("Add"));
    const QLineEdit* name =
        paths.size() == 1 ? dialog.addLine("path", Tr::tr("As"),
                                           toQString(conventionalPlace(nameOf(paths.first().toStdString()))))
                          : nullptr;
    const QCheckBox* links = addLinkChoice(dialog);
    dialog.run([&] {
        return
            [skill, paths, given = name != nullptr ? std::optional(name->text().toStdString()) : std::nullopt,
             links = links->isChecked()](const FileTree& tree) {
                std::vector<NewFile> files;
                for (const QString& dropped : paths) {
                    const std::string path = dropped.toStdString();
                    files.push_back(copyOfFile(tree, path, given.value_or(conventionalPlace(nameOf(path)))));
                }
                return proposeAddFiles(tree, skill, files, links);
            };
    });
}

QAction* addFileCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane)
{
    const auto add = [&](const SkillCommand& command) {
        return addSkillCommand(*menus.skill, page, current, command);
    };
    const auto hasFolder = [](const SkillLocation& skill) { return skill.ownsFolder; };
    const auto isBundled = [&current](const SkillLocation& skill) {
        return current.document()->path() != skill.path;
    };
    const auto withOpenFile = [&current](decltype(&moveFile) run) {
        return [&current, run](QWidget* parent, Workspace& workspace, const SkillLocation& skill) {
            run(parent, workspace, skill, std::string(pathBelow(current.document()->path(), skill.folder())));
        };
    };
    menus.skill->addSeparator();
    add({Tr::tr("New File…"), Qt::CTRL | Qt::SHIFT | Qt::Key_N,
         [](QWidget* parent, Workspace& workspace, const SkillLocation& skill) {
             newFile(parent, workspace, skill, "references/");
         },
         hasFolder});
    add({Tr::tr("Add Files…"),
         {},
         [](QWidget* parent, Workspace& workspace, const SkillLocation& skill) {
             if (const QStringList paths =
                     QFileDialog::getOpenFileNames(parent, Tr::tr("Add files to the skill"));
                 !paths.isEmpty())
                 bundleFiles(parent, workspace, skill, paths);
         },
         hasFolder});
    add({Tr::tr("%1 Settings (openai.yaml)…").arg(agentsThat([](const Agent& agent) {
             return agent.facts().readsCard;
         })),
         {},
         [](QWidget* parent, Workspace& workspace, const SkillLocation& skill) {
             if (skill.bundles(cardFileName))
                 emit workspace.placeWanted({skill.pathOf(cardFileName)});
             else
                 newFile(parent, workspace, skill, toQString(cardFileName));
         },
         hasFolder});
    add({Tr::tr("Rename or Move File…"), Qt::SHIFT | Qt::Key_F2, withOpenFile(moveFile), isBundled});
    add({Tr::tr("Delete File…"), {}, withOpenFile(deleteFile), isBundled});
    menus.skill->addSeparator();
    return add({Tr::tr("Move Section to references/…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R,
                [&pane](QWidget* parent, Workspace& workspace, const SkillLocation& skill) {
                    moveSection(parent, workspace, skill, pane.editor().cursorPosition().line);
                },
                [isBundled](const SkillLocation& skill) { return skill.ownsFolder && !isBundled(skill); }});
}

} // namespace widgets
