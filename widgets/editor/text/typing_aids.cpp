#include "widgets/editor/text/typing_aids.h"

#include "widgets/controls/exact_text.h"

#include <QRegularExpression>
#include <QTextBlock>

namespace widgets {
namespace {

constexpr int indentWidth = 2;

QRegularExpressionMatch matchLead(const QString& line)
{
    static const QRegularExpression lead(
        R"(^(?<indent>[ \t]*)(?<quote>(?:> ?)*)(?<item>(?:[-*+]|(?<number>\d{1,9})[.)]) +(?<task>\[[ xX]\] )?)?)");
    return lead.match(line);
}

void forEachSelectedLine(QTextCursor& cursor, const std::function<void(QTextCursor&)>& edit)
{
    const QTextDocument& document = *cursor.document();
    const QTextBlock last = document.findBlock(std::max(cursor.selectionStart(), cursor.selectionEnd() - 1));
    cursor.beginEditBlock();
    for (QTextBlock block = document.findBlock(cursor.selectionStart()); block.isValid() && !(last < block);
         block = block.next()) {
        QTextCursor line(block);
        edit(line);
    }
    cursor.endEditBlock();
}

} // namespace

void breakLine(QTextCursor& cursor, bool isProse)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString line = cursor.block().text();
    const QRegularExpressionMatch lead = matchLead(line.left(cursor.positionInBlock()));
    const bool hasMarker = isProse && lead.captured() != lead.captured("indent");
    if (hasMarker && lead.capturedLength() == line.size()) {
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
    } else {
        QString next = hasMarker ? lead.captured() : lead.captured("indent");
        if (hasMarker && lead.hasCaptured("task"))
            next[lead.capturedStart("task") + 1] = ' ';
        if (hasMarker && lead.hasCaptured("number"))
            next.replace(lead.capturedStart("number"), lead.capturedLength("number"),
                         QString::number(lead.captured("number").toInt() + 1));
        ExactText::insertTyped(cursor, '\n' + next);
    }
    cursor.endEditBlock();
}

void dropRepeatedMarker(QTextCursor& cursor)
{
    const QString line = cursor.block().text();
    const QRegularExpressionMatch lead = matchLead(line);
    // Only in numbered lists, since "- - -" is a horizontal rule.
    if (!lead.hasCaptured("number") || !cursor.atBlockEnd() ||
        line != lead.captured() + lead.captured("item"))
        return;
    cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor,
                        static_cast<int>(lead.capturedLength("item")));
    cursor.removeSelectedText();
}

void selectPlaceholder(QTextCursor& cursor)
{
    static const QRegularExpression gap(R"(\[TODO[:：][^\]]*\])");
    const QRegularExpressionMatch found =
        gap.match(cursor.block().text(), std::max(0, cursor.positionInBlock() - 1));
    if (!found.hasMatch() || found.capturedStart() > cursor.positionInBlock())
        return;
    const int start = cursor.block().position();
    cursor.setPosition(start + static_cast<int>(found.capturedStart()));
    cursor.setPosition(start + static_cast<int>(found.capturedEnd()), QTextCursor::KeepAnchor);
}

void indent(QTextCursor& cursor)
{
    const QRegularExpressionMatch lead = matchLead(cursor.block().text());
    if (!cursor.hasSelection() && !lead.hasCaptured("item"))
        return ExactText::insertTyped(cursor, QString(indentWidth, ' '));
    // In Markdown, a nested item must be indented as far as the text of its numbered parent.
    const QString spaces(lead.hasCaptured("number") ? lead.capturedLength("number") + 2 : indentWidth, ' ');
    forEachSelectedLine(cursor, [&](QTextCursor& line) { ExactText::insertTyped(line, spaces); });
}

void outdent(QTextCursor& cursor)
{
    forEachSelectedLine(cursor, [](QTextCursor& line) {
        const QRegularExpressionMatch lead = matchLead(line.block().text());
        const qsizetype step = lead.hasCaptured("number") ? lead.capturedLength("number") + 2 : indentWidth;
        const qsizetype width =
            lead.captured("indent").startsWith('\t') ? 1 : std::min(step, lead.capturedLength("indent"));
        line.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, static_cast<int>(width));
        line.removeSelectedText();
    });
}

void toggleMark(QTextCursor& cursor, const QString& mark)
{
    if (!cursor.hasSelection())
        cursor.select(QTextCursor::WordUnderCursor);
    const int begin = cursor.selectionStart();
    const int end = cursor.selectionEnd();
    const auto size = static_cast<int>(mark.size());
    const auto rangeAt = [&](int position, int length) {
        QTextCursor range(cursor);
        range.setPosition(std::max(0, position));
        range.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor, length);
        return range;
    };
    const bool isMarked = begin >= size && rangeAt(begin - size, size).selectedText() == mark &&
                          rangeAt(end, size).selectedText() == mark;
    cursor.beginEditBlock();
    for (const int position : {end, isMarked ? begin - size : begin}) {
        QTextCursor range = rangeAt(position, isMarked ? size : 0);
        ExactText::insertTyped(range, isMarked ? QString() : mark);
    }
    cursor.endEditBlock();
    const int shift = isMarked ? -size : size;
    cursor.setPosition(begin + shift);
    cursor.setPosition(end + shift, QTextCursor::KeepAnchor);
}

} // namespace widgets
