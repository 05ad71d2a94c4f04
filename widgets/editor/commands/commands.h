#pragma once

// The Edit page's commands, one file for each kind.

#include "widgets/workspace/current_file.h"
#include "widgets/workspace/page.h"

#include <QKeySequence>

namespace widgets {

class EditorPane;

/// Save, undo, the clipboard and formatting.
void addTextCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane);

/// Going to a link, back and forward.
void addNavigationCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane);
/// New, rename, duplicate, convert and delete. Returns the action for New.
QAction* addSkillCommands(const Menus& menus, Page& page, CurrentFile& current);
/// The commands for bundled files. Returns the action that moves a section into a file.
QAction* addFileCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane);

/// Pack, install and update.
void addShippingCommands(const Menus& menus, Page& page, CurrentFile& current);

/// Something that is done to the open skill.
struct SkillCommand {
    QString title;
    QKeySequence keys;
    std::function<void(QWidget* parent, Workspace& workspace, const skills::SkillLocation& skill)> run;
    // Null if it applies to every skill.
    std::function<bool(const skills::SkillLocation& skill)> appliesTo = nullptr;
};
QAction* addSkillCommand(QMenu& menu, Page& page, CurrentFile& current, const SkillCommand& command);

/// Copies files from elsewhere into a skill.
void bundleFiles(QWidget* parent, Workspace& workspace, const skills::SkillLocation& skill,
                 const QStringList& paths);

/// Applies a finding's fix as one undo step of its file. A fix that moves a file goes into the workspace's
/// history instead.
void applyFix(QWidget* parent, Workspace& workspace, const skills::Finding& finding);

} // namespace widgets
