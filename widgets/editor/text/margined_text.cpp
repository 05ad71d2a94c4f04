#include "widgets/editor/text/margined_text.h"

#include "skills/base/hidden_text.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "widgets/theme/fonts.h"
#include "widgets/theme/marks.h"

#include <QTextBlock>

namespace widgets {

MarginedText::MarginedText()
{
    setFrameShape(QFrame::NoFrame);
    setFont(fonts::code());
    numbers_->installEventFilter(this);
    tokens_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &MarginedText::fitMargins);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        for (QWidget* margin : {numbers_, tokens_})
            margin->update(scrolled != 0 ? margin->rect()
                                         : QRect(0, area.y(), margin->width(), area.height()));
    });
}

void MarginedText::setOutline(skills::Outline outline)
{
    if (outline.firstLineLost != outline_.firstLineLost)
        viewport()->update();
    outline_ = std::move(outline);
    const QString tip = tr("The tokens of each section, with its subsections.");
    tokens_->setToolTip(
        outline_.firstLineLost
            ? tip + '\n' +
                  tr("Text below the dashed line does not come back after a conversation is compacted.")
            : tip);
    tokens_->update();
}

void MarginedText::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    fitMargins();
}

void MarginedText::fitMargins()
{
    const int left = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 28;
    const int right = QFontMetrics(fonts::small()).horizontalAdvance("000,000") + 8;
    if (const QMargins margins(left, 8, right, 0); margins != viewportMargins())
        setViewportMargins(margins);
    const QRect area = viewport()->geometry();
    numbers_->setGeometry(area.left() - left, area.top(), left, area.height());
    tokens_->setGeometry(area.right() + 1, area.top(), right, area.height());
}

void MarginedText::paintEvent(QPaintEvent* event)
{
    QPlainTextEdit::paintEvent(event);
    paintHiddenText();
    if (!outline_.firstLineLost)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(Colours::current().warning, 1, Qt::DashLine));
    forEachLineInView([&](int line, const QRect& firstRow) {
        if (line == outline_.firstLineLost)
            painter.drawLine(0, firstRow.top(), viewport()->width(), firstRow.top());
    });
}

bool MarginedText::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::Paint || (watched != numbers_ && watched != tokens_))
        return QPlainTextEdit::eventFilter(watched, event);
    if (watched == numbers_)
        paintNumbers();
    else
        paintTokens();
    return true;
}

void MarginedText::forEachLineInView(const std::function<void(int, const QRect&)>& visit) const
{
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top < viewport()->height(); block = block.next()) {
        if (!block.isVisible())
            continue;
        visit(block.blockNumber() + 1, QRect(0, qRound(top), 0, fontMetrics().height()));
        top += blockBoundingRect(block).height();
    }
}

// Hidden characters have no width, so a marker is painted at their position.
void MarginedText::paintHiddenText()
{
    constexpr std::size_t mostInALine = 50;
    QPainter painter(viewport());
    forEachLineInView([&](int line, const QRect& /*firstRow*/) {
        QTextCursor cursor(document()->findBlockByNumber(line - 1));
        const int start = cursor.position();
        // Only the file's first character may be a byte order mark.
        const std::string text = (start > 0 ? "\n" : "") + cursor.block().text().toStdString();
        const std::vector<skills::Span> runs = skills::findHiddenText(text);
        for (const skills::Span run : std::span(runs).first(std::min(runs.size(), mostInALine))) {
            cursor.setPosition(std::max(start - 1, 0) + static_cast<int>(skills::utf16Length(
                                                            std::string_view(text).substr(0, run.begin))));
            const QRect place = cursorRect(cursor);
            painter.fillRect(place.left() - 1, place.top(), 2, place.height(), Colours::current().error);
            paintMark(painter, Mark::Dot, QPointF(place.left(), place.top() + 2), Colours::current().error);
        }
    });
}

void MarginedText::paintNumbers()
{
    QPainter painter(numbers_);
    painter.setFont(font());
    painter.setPen(Colours::current().dimText);

    forEachLineInView([&](int line, const QRect& firstRow) {
        painter.drawText(firstRow.adjusted(0, 0, numbers_->width() - 12, 0),
                         Qt::AlignRight | Qt::AlignVCenter, QString::number(line));
    });
}

void MarginedText::paintTokens()
{
    const Colours& colours = Colours::current();
    const QFont small = fonts::small();
    QPainter painter(tokens_);
    forEachLineInView([&](int line, const QRect& firstRow) {
        const QRect box = firstRow.adjusted(0, 0, tokens_->width() - 4, 0);
        const auto section =
            std::ranges::lower_bound(outline_.sections, line, {}, &skills::OutlineSection::line);
        if (section != outline_.sections.end() && section->line == line)
            paintText(painter, box, skills::grouped(section->tokens), small, colours.dimText, Qt::AlignRight);
        else if (line == outline_.firstLineLost)
            paintText(painter, box, tr("cut-off"), small, colours.warningText, Qt::AlignRight);
    });
}

} // namespace widgets
