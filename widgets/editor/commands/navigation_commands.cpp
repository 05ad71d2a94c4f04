#include "skills/base/tr.h"
#include "skills/document/mentions.h"
#include "widgets/editor/commands/commands.h"
#include "widgets/editor/editor_pane.h"

#include <QFileInfo>
#include <QMenu>
#include <QScopedValueRollback>

namespace widgets {

using namespace skills;

namespace {

/// The Back and Forward history of places in the library.
class NavigationHistory : public QObject {
public:
    NavigationHistory(CurrentFile& current, EditorPane& pane) : QObject(&pane), current_(current), pane_(pane)
    {
        connect(&current, &CurrentFile::aboutToJump, this, [this] {
            if (!isNavigating_ && note(backStack_))
                forwardStack_.clear();
        });
        connect(&current.workspace(), &Workspace::sourceChanged, this,
                [this] { backStack_ = forwardStack_ = {}; });
    }

    void goBack() { walk(backStack_, forwardStack_); }
    void goForward() { walk(forwardStack_, backStack_); }

private:
    bool note(std::vector<Place>& places) const
    {
        if (current_.document() == nullptr)
            return false;
        const Place here{current_.document()->path(), pane_.editor().cursorPosition()};
        if (places.empty() || places.back().path != here.path || places.back().position != here.position)
            places.push_back(here);
        return true;
    }

    void walk(std::vector<Place>& from, std::vector<Place>& to)
    {
        std::erase_if(from, [](const Place& place) { return !QFileInfo::exists(toQString(place.path)); });
        if (from.empty())
            return;
        note(to);
        const QScopedValueRollback walking(isNavigating_, true);
        emit current_.workspace().placeWanted(from.back());
        from.pop_back();
    }

    CurrentFile& current_;
    EditorPane& pane_;
    std::vector<Place> backStack_;
    std::vector<Place> forwardStack_;
    bool isNavigating_ = false;
};

/// The path under the cursor or, from a link's text, the next one on the line.
void followAtCursor(CurrentFile& current, const TextEditor& editor)
{
    if (current.document() == nullptr)
        return;
    const SharedText text = current.document()->text();
    const std::size_t offset = offsetOf(*text, editor.textCursor().position());
    for (const PathMention& mention : findPathMentions(*text, current.document()->isMarkdown())) {
        if (mention.end >= offset && mention.span.begin <= lineAt(*text, offset).end() &&
            current.follow(toQString(Span{mention.span.begin, mention.end}.of(*text))))
            return;
    }
}

} // namespace

void addNavigationCommands(const Menus& menus, Page& page, CurrentFile& current, EditorPane& pane)
{
    auto* history = new NavigationHistory(current, pane);
    const auto follow = [&] { followAtCursor(current, pane.editor()); };
    menus.view->addAction(Tr::tr("Go to Link"), Qt::Key_F12, &page, follow);
    QObject::connect(&pane.editor(), &TextEditor::followWanted, &page, follow);
    menus.view->addAction(Tr::tr("Back"), Qt::ALT | Qt::Key_Left, history, &NavigationHistory::goBack);
    menus.view->addAction(Tr::tr("Forward"), Qt::ALT | Qt::Key_Right, history, &NavigationHistory::goForward);
}

} // namespace widgets
