#include "widgets/controls/exact_text.h"

#include "skills/base/lines.h"
#include "skills/base/unicode.h"

#include <QMimeData>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>

namespace widgets {
namespace {

using namespace skills;

constexpr int oddEndingProperty = QTextFormat::UserProperty;

/// The length of the break at the start of `text`, or 0. Qt also breaks at U+2029 and its two frame marks.
std::size_t breakLength(std::string_view text)
{
    if (text[0] == '\r' || text[0] == '\n')
        return text.starts_with("\r\n") ? 2 : 1;
    const bool mayBreak = text[0] == '\xe2' || text[0] == '\xef';
    return mayBreak && (text.starts_with("\u2029") || text.starts_with("\xef\xb7\x90") ||
                        text.starts_with("\xef\xb7\x91"))
               ? 3
               : 0;
}

/// How many QTextDocument positions the byte at `at` takes.
int positionsOfByte(std::string_view bytes, std::size_t at)
{
    const auto byte = static_cast<unsigned char>(bytes[at]);
    if ((byte & 0xc0) == 0x80 || (byte == '\n' && at > 0 && bytes[at - 1] == '\r'))
        return 0;
    return byte >= 0xf0 ? 2 : 1;
}

} // namespace

ExactText::ExactText(std::string_view bytes) : lineEnding_(lineEndingOf(bytes))
{
    setUndoRedoEnabled(false);
    QTextCursor cursor(this);
    cursor.beginEditBlock();
    insertExactly(cursor, bytes);
    cursor.endEditBlock();
    setUndoRedoEnabled(true);
    setDocumentLayout(new QPlainTextDocumentLayout(this));
}

std::string ExactText::bytes() const
{
    constexpr std::string_view separator = "\u2029";
    const QByteArray raw = toRawText().toUtf8();
    std::string_view rest(raw.data(), static_cast<std::size_t>(raw.size()));
    std::string result;
    result.reserve(rest.size());
    QTextBlock block = firstBlock();
    for (std::size_t at = rest.find(separator); at != std::string_view::npos; at = rest.find(separator)) {
        result += rest.substr(0, at);
        rest.remove_prefix(at + separator.size());
        // A block's character format is that of the separator before it.
        const QVariant odd =
            hasOddEndings_ ? (block = block.next()).charFormat().property(oddEndingProperty) : QVariant();
        result += odd.isValid() ? odd.toByteArray().toStdString() : lineEnding_;
    }
    return result += rest;
}

void ExactText::splice(std::string_view before, std::string_view after, bool joinsLastStep)
{
    QTextCursor cursor(this);
    if (joinsLastStep)
        cursor.joinPreviousEditBlock();
    else
        cursor.beginEditBlock();
    const TextEdit edit = editBetween(before, after);
    cursor.setPosition(positionOf(before, edit.span.begin));
    cursor.setPosition(positionOf(before, edit.span.end), QTextCursor::KeepAnchor);
    insertExactly(cursor, edit.text);
    // An edit can put a lone CR next to a lone LF. They are two line breaks in the document, but one CRLF in
    // the bytes.
    if (hasOddEndings_ && bytes() != after) {
        cursor.select(QTextCursor::Document);
        insertExactly(cursor, after);
    }
    cursor.endEditBlock();
}

void ExactText::insertTyped(QTextCursor& cursor, const QString& text)
{
    cursor.insertText(text, QTextCharFormat());
}

QMimeData* ExactText::copyOf(const QTextCursor& selection)
{
    auto* copy = new QMimeData;
    copy->setText(selection.selectedText().replace(QChar::ParagraphSeparator, '\n'));
    return copy;
}

void ExactText::insertExactly(QTextCursor& cursor, std::string_view bytes)
{
    cursor.removeSelectedText();
    std::size_t begin = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::string_view ending = bytes.substr(at, breakLength(bytes.substr(at)));
        if (!ending.empty() && ending != lineEnding_) {
            insertTyped(cursor, toQString(Span{begin, at}.of(bytes)));
            QTextCharFormat odd;
            odd.setProperty(oddEndingProperty, QByteArray::fromStdString(std::string(ending)));
            cursor.insertBlock(QTextBlockFormat(), odd);
            hasOddEndings_ = true;
            begin = at + ending.size();
        }
        at += std::max<std::size_t>(ending.size(), 1);
    }
    insertTyped(cursor, toQString(bytes.substr(begin)));
}

int positionOf(std::string_view bytes, std::size_t offset)
{
    int position = 0;
    for (std::size_t at = 0; at < std::min(offset, bytes.size()); ++at)
        position += positionsOfByte(bytes, at);
    return position;
}

std::size_t offsetOf(std::string_view bytes, int position)
{
    std::size_t at = 0;
    for (int reached = 0; at < bytes.size(); ++at) {
        reached += positionsOfByte(bytes, at);
        if (reached > position)
            break;
    }
    return at;
}

} // namespace widgets
