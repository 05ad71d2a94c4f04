#include "skills/base/tr.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/editor_pane.h"
#include "widgets/editor/text/typing_aids.h"
#include "widgets/views/saving.h"

#include <QApplication>

namespace widgets {

using skills::Tr;

void addTextCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane)
{
    Workspace& workspace = current.workspace();
    const auto withDocument = [&current, &page](const std::function<void(Document&)>& act) {
        return [&current, &page, act] {
            if (current.document() != nullptr && page.isVisible())
                act(*current.document());
        };
    };
    menus.file->addAction(Tr::tr("Save"), QKeySequence::Save, &page, [&] {
        // Commits text that an input method is still composing, so that it is saved too.
        QGuiApplication::inputMethod()->commit();
        saveDocuments(&page, workspace, {current.document()});
    });
    menus.file->addAction(Tr::tr("Save All"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &page,
                          [&] { saveDocuments(&page, workspace, workspace.documents().modified()); });
    menus.file->addAction(Tr::tr("Close File"), Qt::CTRL | Qt::Key_W, &pane.tabs(), &FileTabs::closeCurrent);

    menus.edit->addAction(Tr::tr("Undo"), QKeySequence::Undo, &page,
                          withDocument([](Document& document) { document.content().undo(); }));
    menus.edit->addAction(Tr::tr("Redo"), QKeySequence::Redo, &page,
                          withDocument([](Document& document) { document.content().redo(); }));
    menus.edit->addSeparator();
    for (const auto& [title, keys, slot] : {std::tuple(Tr::tr("Cut"), QKeySequence::Cut, "cut"),
                                            std::tuple(Tr::tr("Copy"), QKeySequence::Copy, "copy"),
                                            std::tuple(Tr::tr("Paste"), QKeySequence::Paste, "paste")}) {
        menus.edit->addAction(title, keys, &page, [slot = slot] {
            if (QWidget* focused = QApplication::focusWidget();
                focused != nullptr && focused->metaObject()->indexOfSlot(QByteArray(slot) + "()") >= 0)
                QMetaObject::invokeMethod(focused, slot);
        });
    }
    menus.edit->addSeparator();
    for (const auto& [title, key, mark] :
         {std::tuple(Tr::tr("Bold"), Qt::Key_B, "**"), std::tuple(Tr::tr("Italic"), Qt::Key_I, "_"),
          std::tuple(Tr::tr("Code"), Qt::Key_E, "`")}) {
        menus.edit->addAction(
            title, Qt::CTRL | key, &page, withDocument([&pane, mark = mark](const Document& document) {
                if (document.isMarkdown() && pane.editor().hasFocus())
                    pane.editor().editAtCursor([&](QTextCursor& cursor) { toggleMark(cursor, mark); });
            }));
    }
    menus.edit->addAction(Tr::tr("Complete"), Qt::CTRL | Qt::Key_Space, &page,
                          withDocument([&pane](Document&) { pane.completion().offer(true); }));
    menus.edit->addSeparator();
    menus.edit
        ->addAction(Tr::tr("Find and Replace…"), &page,
                    withDocument([&pane](Document&) { pane.findBar().open(false); }))
        ->setShortcuts({QKeySequence::Find, Qt::CTRL | Qt::Key_H});
    menus.edit->addAction(Tr::tr("Find Next"), QKeySequence::FindNext, &page,
                          withDocument([&pane](Document&) { pane.findBar().step(true); }));
    menus.edit->addAction(Tr::tr("Find Previous"), QKeySequence::FindPrevious, &page,
                          withDocument([&pane](Document&) { pane.findBar().step(false); }));
    menus.edit->addAction(Tr::tr("Find and Replace in the Library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, &page,
                          [&] {
                              emit page.wanted();
                              pane.findBar().open(true);
                          });
    menus.view->addAction(Tr::tr("Switch Form and YAML"), Qt::CTRL | Qt::SHIFT | Qt::Key_Y, &pane.form(),
                          &FormPane::toggleYaml);
}

} // namespace widgets
