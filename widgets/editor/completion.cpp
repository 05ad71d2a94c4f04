#include "widgets/editor/completion.h"

#include "skills/document/fields.h"
#include "skills/document/mentions.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/formats/markdown/markdown_structure.h"
#include "widgets/editor/text/highlighter.h"

#include <QAbstractItemView>
#include <QKeyEvent>
#include <QTextBlock>

namespace widgets {

using namespace skills;

Completion::Completion(CurrentFile& current, TextEditor& editor)
    : QObject(&editor), current_(current), editor_(editor), completer_(&words_)
{
    completer_.setWidget(&editor);
    completer_.setCaseSensitivity(Qt::CaseInsensitive);
    completer_.popup()->installEventFilter(this);
    connect(&completer_, qOverload<const QString&>(&QCompleter::activated), this, &Completion::insert);
    connect(&editor, &TextEditor::typed, this, [this] { offer(false); });
}

void Completion::offer(bool isAsked)
{
    const QTextCursor cursor = editor_.textCursor();
    const QString line = cursor.block().text().left(cursor.positionInBlock()).right(300);
    const bool applies = current_.location() != nullptr && current_.document()->isMarkdown();
    const bool isInFields =
        applies && current_.document()->hasFields() && Highlighter::isFrontmatter(cursor.block());
    const Offer found = !applies ? Offer{} : isInFields ? offerInFields(line) : offerInProse(line, isAsked);
    if (found.words.isEmpty() || found.words.contains(found.typed) ||
        (isInFields && !isAsked && found.typed.isEmpty()))
        return completer_.popup()->hide();
    words_.setStringList(found.words);
    completer_.setCompletionPrefix(found.typed);
    QRect box = editor_.cursorRect().translated(editor_.viewport()->pos());
    box.setWidth(completer_.popup()->sizeHintForColumn(0) + 32);
    completer_.complete(box);
    completer_.popup()->setCurrentIndex(completer_.completionModel()->index(0, 0));
}

Completion::Offer Completion::offerInFields(const QString& line) const
{
    static const QRegularExpression lastWord(R"([\w-]*$)");
    Offer found{lastWord.match(line).captured(), {}};
    if (found.typed == line) {
        for (const Field& field : allFields())
            found.words << toQString(field.key) + ": ";
        return found;
    }
    QTextBlock entry = editor_.textCursor().block();
    while (entry.previous().isValid() && !entry.text().left(1).contains(QRegularExpression("\\w")))
        entry = entry.previous();
    const Field* field = findField(entry.text().section(':', 0, 0).toStdString());
    if (field != nullptr) {
        for (const std::string_view choice : field->choices)
            found.words << toQString(choice);
    }
    return found;
}

Completion::Offer Completion::offerInProse(const QString& line, bool isAsked) const
{
    static const QRegularExpression target(R"(\]\(([^\s()#]*)(?:#([^\s()]*))?$)");
    static const QRegularExpression word(R"([\w./-]*$)");
    const SkillLocation& skill = *current_.location();
    const QRegularExpressionMatch link = target.match(line);
    if (link.hasCaptured(2))
        return {link.captured(2), anchorsOf(link.captured(1))};
    Offer found{link.hasMatch() ? link.captured(1) : word.match(line).captured(), {}};
    if (!link.hasMatch() && !isAsked && !found.typed.contains('/'))
        return found;
    const std::string_view from = link.hasMatch() ? parentOf(current_.document()->path()) : skill.folder();
    for (const std::string& file : skill.files)
        found.words << toQString(link.hasMatch() ? asLinkTarget(relativePath(skill.pathOf(file), from))
                                                 : file);
    return found;
}

QStringList Completion::anchorsOf(const QString& target) const
{
    const auto local = localTarget(target.toStdString());
    if (!local)
        return {};
    const std::string& own = current_.document()->path();
    const std::string path = local->path.empty() ? own : normalPath(joinPath(parentOf(own), local->path));
    const Document* open = current_.workspace().documents().find(path);
    const std::string text = open != nullptr ? *open->text() : toValidUtf8(DiskTree().read(path).bytes);
    QStringList anchors;
    for (const MarkdownHeading& heading : readMarkdownStructure(text, findFrame(text).bodyBegin).headings)
        anchors << toQString(heading.anchor);
    return anchors;
}

void Completion::insert(const QString& word)
{
    completer_.popup()->hide();
    editor_.editAtCursor([&](QTextCursor& cursor) {
        cursor.setPosition(cursor.position() - static_cast<int>(completer_.completionPrefix().size()),
                           QTextCursor::KeepAnchor);
        ExactText::insertTyped(cursor, word);
    });
}

// Handles the popup's keys here, since QCompleter would pass them to the editor first.
bool Completion::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Tab) {
        insert(completer_.popup()->currentIndex().data().toString());
        return true;
    }
    if (holds(std::array{Qt::Key_Escape, Qt::Key_Left, Qt::Key_Right, Qt::Key_Home, Qt::Key_End}, key))
        completer_.popup()->hide();
    return key == Qt::Key_Escape;
}

} // namespace widgets
