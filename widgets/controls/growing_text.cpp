#include "widgets/controls/growing_text.h"

#include "widgets/controls/exact_text.h"

#include <QAbstractTextDocumentLayout>
#include <QKeyEvent>

namespace widgets {

GrowingText::GrowingText()
{
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    setFrameStyle(QFrame::StyledPanel);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    setViewportMargins(7, 4, 4, 4);
    document()->setDocumentMargin(1);
    fitHeight();
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &GrowingText::fitHeight);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (std::exchange(known_, exactText()) != exactText())
            emit typed();
    });
}

QString GrowingText::exactText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void GrowingText::showText(const QString& text)
{
    if (text == known_)
        return;
    const auto same =
        std::mismatch(text.rbegin(), text.rend(), known_.crbegin(), known_.crend()).first - text.rbegin();
    const QSignalBlocker quiet(this);
    setPlainText(text);
    known_ = exactText();
    QTextCursor cursor = textCursor();
    cursor.setPosition(hasFocus() ? static_cast<int>(std::max<qsizetype>(0, known_.size() - same)) : 0);
    setTextCursor(cursor);
}

void GrowingText::keyPressEvent(QKeyEvent* event)
{
    // Qt would insert U+2028 instead of a line feed.
    if (event->matches(QKeySequence::InsertLineSeparator) && !isReadOnly())
        return insertPlainText("\n");
    QTextEdit::keyPressEvent(event);
}

QMimeData* GrowingText::createMimeDataFromSelection() const
{
    return ExactText::copyOf(textCursor());
}

void GrowingText::fitHeight()
{
    constexpr int mostLines = 7;
    const int text = std::clamp(qCeil(document()->size().height()), fontMetrics().height() + 2,
                                mostLines * fontMetrics().lineSpacing() + 2);
    setFixedHeight(text + 8 + 2 * frameWidth());
}

} // namespace widgets
