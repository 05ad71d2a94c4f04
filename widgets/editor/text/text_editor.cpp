#include "widgets/editor/text/text_editor.h"

#include "skills/base/unicode.h"
#include "widgets/controls/label.h"
#include "widgets/editor/text/highlighter.h"
#include "widgets/editor/text/typing_aids.h"

#include <QMimeData>
#include <QScrollBar>
#include <QToolTip>

namespace widgets {
namespace {

/// The cursor and the scroll position stay with a document while another is shown.
constexpr const char* lastViewProperty = "lastView";

} // namespace

TextEditor::TextEditor()
{
    setObjectName("editor");
    setAccessibleName(tr("Text of the file"));
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &TextEditor::keepCursorInReach);
    connect(this, &QPlainTextEdit::selectionChanged, this, &TextEditor::keepCursorInReach);
    blank_->setParent(this);
}

void TextEditor::showDocument(Document* shown)
{
    if (document_)
        document_->setProperty(lastViewProperty,
                               QPoint(textCursor().position(), verticalScrollBar()->value()));
    document_ = shown;
    firstPosition_ = 0;
    squiggles_.clear();
    setMatches({});
    setOutline({});
    QTextDocument* content = shown != nullptr ? &shown->content() : blank_;
    if (content->defaultFont() != font()) {
        content->setDefaultFont(font());
        content->setDocumentMargin(2);
    }
    setDocument(content);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    setReadOnly(shown == nullptr || !shown->refusal().isEmpty());
    fitMargins();
    if (shown == nullptr)
        return;
    Highlighter::attachTo(*shown);
    const QPoint view = shown->property(lastViewProperty).toPoint();
    QTextCursor cursor(content);
    cursor.setPosition(std::min(view.x(), content->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(view.y());
}

void TextEditor::foldFrontmatter(bool folded)
{
    if (!document_)
        return;
    const SharedText text = document_->text();
    const std::size_t bodyBegin =
        folded && document_->parsed()->frame().isClosed() ? document_->parsed()->frame().bodyBegin : 0;
    firstPosition_ = std::max(positionOf(*text, bodyBegin), text->starts_with(skills::byteOrderMark) ? 1 : 0);
    const QTextBlock first = document()->findBlock(firstPosition_);
    endsInsideFold_ = bodyBegin > 0 && first.position() != firstPosition_;

    int changedUpTo = 0;
    for (QTextBlock block = document()->firstBlock(); block.isValid(); block = block.next()) {
        const bool isVisible = !(block < first);
        // An edit at the fold's edge can leave a folded line just below it.
        if (block.blockNumber() > std::max(first.blockNumber(), foldedLines_) + 1 && block.isVisible())
            break;
        if (block.isVisible() != isVisible) {
            block.setVisible(isVisible);
            block.setLineCount(isVisible ? 1 : 0);
            changedUpTo = block.position() + block.length();
        }
    }
    foldedLines_ = first.blockNumber();
    if (changedUpTo > 0) {
        document()->markContentsDirty(0, changedUpTo);
        emit document()->documentLayout()->documentSizeChanged(document()->documentLayout()->documentSize());
        viewport()->update();
    }
    keepCursorInReach();
}

void TextEditor::showFindings(const std::vector<skills::Finding>& findings)
{
    constexpr qsizetype mostSquiggles = 200;
    const SharedText text = document_ ? document_->text() : nullptr;
    squiggles_.clear();
    for (const skills::Finding& finding : findings) {
        if (!text || finding.path != document_->path() || finding.span.empty() ||
            finding.span.end > text->size() || squiggles_.size() == mostSquiggles)
            continue;
        QTextEdit::ExtraSelection squiggle{QTextCursor(document()), {}};
        squiggle.cursor.setPosition(positionOf(*text, finding.span.begin));
        squiggle.cursor.setPosition(positionOf(*text, finding.span.end), QTextCursor::KeepAnchor);
        squiggle.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        squiggle.format.setUnderlineColor(Colours::current().*lookOf(finding.severity).markColour);
        squiggle.format.setToolTip(finding.message);
        squiggles_ << squiggle;
    }
    setExtraSelections(squiggles_ + matches_);
}

void TextEditor::setMatches(QList<QTextEdit::ExtraSelection> matches)
{
    matches_ = std::move(matches);
    setExtraSelections(squiggles_ + matches_);
}

void TextEditor::goTo(skills::Position position)
{
    const QTextBlock block = document()->findBlockByNumber(std::min(position.line, blockCount()) - 1);
    const std::string line = block.text().toStdString();
    QTextCursor cursor(block);
    cursor.setPosition(
        block.position() +
        positionOf(line,
                   skills::firstCharacters(line, static_cast<std::size_t>(position.column - 1)).size()));
    selectPlaceholder(cursor);
    setTextCursor(cursor);
    centerCursor();
    setFocus();
}

skills::Position TextEditor::cursorPosition() const
{
    const QTextCursor cursor = textCursor();
    return {cursor.blockNumber() + 1,
            static_cast<int>(cursor.block().text().left(cursor.positionInBlock()).toUcs4().size()) + 1};
}

void TextEditor::editAtCursor(const std::function<void(QTextCursor&)>& edit)
{
    if (isReadOnly())
        return;
    makeRoomForBody();
    QTextCursor cursor = textCursor();
    edit(cursor);
    setTextCursor(cursor);
}

void TextEditor::keyPressEvent(QKeyEvent* event)
{
    const bool isPlain = (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)) == 0;
    if (isPlain && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        const bool isProse =
            document_ && document_->isMarkdown() && Highlighter::isProse(textCursor().block());
        editAtCursor([&](QTextCursor& cursor) {
            breakLine(cursor, isProse && !event->modifiers().testFlag(Qt::ShiftModifier));
        });
    } else if (isPlain && (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)) {
        editAtCursor(event->key() == Qt::Key_Tab ? indent : outdent);
    } else if (event->key() == Qt::Key_Escape) {
        // Tab indents here, so this key is how the keyboard leaves the editor.
        QWidget::focusNextPrevChild(true); // NOLINT(bugprone-parent-virtual-call): the editor's own refuses
    } else if (!wouldEraseFolded(event)) {
        if (!event->text().isEmpty() && event->text().at(0).isPrint())
            makeRoomForBody();
        QPlainTextEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Space && document_ && document_->isMarkdown() &&
            Highlighter::isProse(textCursor().block()))
            editAtCursor(dropRepeatedMarker);
        if (isPlain && !event->text().isEmpty())
            emit typed();
    }
}

void TextEditor::inputMethodEvent(QInputMethodEvent* event)
{
    if (!event->commitString().isEmpty() || !event->preeditString().isEmpty())
        makeRoomForBody();
    QPlainTextEdit::inputMethodEvent(event);
}

void TextEditor::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::ControlModifier &&
        !textCursor().hasSelection())
        emit followWanted();
}

void TextEditor::insertFromMimeData(const QMimeData* source)
{
    editAtCursor([&](QTextCursor& cursor) { ExactText::insertTyped(cursor, source->text()); });
}

bool TextEditor::canInsertFromMimeData(const QMimeData* source) const
{
    // Dropped files are handled by the page and the window.
    return source->hasText() && !source->urls().value(0).isLocalFile();
}

QMimeData* TextEditor::createMimeDataFromSelection() const
{
    return ExactText::copyOf(textCursor());
}

bool TextEditor::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return MarginedText::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int position = cursorForPosition(help->pos()).position();
    QStringList messages;
    for (const QTextEdit::ExtraSelection& squiggle : std::as_const(squiggles_)) {
        if (squiggle.cursor.selectionStart() <= position && position <= squiggle.cursor.selectionEnd())
            messages << squiggle.format.toolTip();
    }
    QToolTip::showText(help->globalPos(), plainToolTip(messages.join('\n')), this);
    return true;
}

void TextEditor::changeEvent(QEvent* event)
{
    MarginedText::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && document_)
        Highlighter::attachTo(*document_);
}

void TextEditor::keepCursorInReach()
{
    QTextCursor cursor = textCursor();
    const int first = std::min(firstPosition_, document()->characterCount() - 1);
    if (cursor.selectionStart() >= first)
        return;
    const int position = std::max(cursor.position(), first);
    cursor.setPosition(std::max(cursor.anchor(), first));
    cursor.setPosition(position, QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

bool TextEditor::wouldEraseFolded(const QKeyEvent* event) const
{
    const QTextCursor cursor = textCursor();
    if (event->matches(QKeySequence::DeleteCompleteLine))
        return firstPosition_ > 0 && cursor.block().position() <= firstPosition_;
    const bool erasesBack = event->key() == Qt::Key_Backspace ||
                            event->matches(QKeySequence::DeleteStartOfWord) ||
                            event->matches(QKeySequence::Backspace);
    QTextCursor reach = cursor;
    reach.movePosition(event->matches(QKeySequence::DeleteStartOfWord) ? QTextCursor::PreviousWord
                                                                       : QTextCursor::PreviousCharacter);
    return erasesBack && !cursor.hasSelection() && reach.position() < firstPosition_;
}

// Adds a line if the file ends with the closing `---`, so that typed text does not join that line.
void TextEditor::makeRoomForBody()
{
    if (QTextCursor cursor = textCursor(); endsInsideFold_ && !isReadOnly())
        ExactText::insertTyped(cursor, "\n");
}

} // namespace widgets
