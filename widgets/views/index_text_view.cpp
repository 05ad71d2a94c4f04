#include "widgets/views/index_text_view.h"

#include "skills/base/unicode.h"
#include "widgets/theme/colours.h"
#include "widgets/theme/fonts.h"

#include <QMimeData>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>

namespace widgets {

using namespace skills;

namespace {

/// Further entries are added in batches, from the event loop.
constexpr std::size_t entriesAtOnce = 400;

} // namespace

IndexTextView::Entry IndexTextView::markEntry(const LibraryReport& report, const LibraryCost& cost,
                                              std::size_t place)
{
    const IndexEntry& entry = cost.listing.index.entries[place];
    const std::string_view needed = entry.needed;
    const Reading& reading = report.skills()[entry.item]->readingBy(*cost.costing.agent);
    // The sent entry is the full entry with one contiguous part removed.
    const Span lost = entry.sent == entry.needed ? Span{needed.size(), needed.size()}
                                                 : editBetween(needed, entry.sent).span;
    const std::string& name = cost.roster.entries[entry.item].name;
    const std::size_t nameAt = std::min(needed.substr(0, lost.begin).find(name), lost.begin);
    const std::size_t nameEnd = std::min(nameAt + name.size(), lost.begin);
    Entry pieces{{Piece::Kind::Sent, toQString(needed.substr(0, nameAt))},
                 {Piece::Kind::Name, toQString(Span{nameAt, nameEnd}.of(needed))},
                 {Piece::Kind::Sent, toQString(Span{nameEnd, lost.begin}.of(needed))},
                 {Piece::Kind::Lost, toQString(lost.of(needed))},
                 {Piece::Kind::Sent, toQString(needed.substr(lost.end))},
                 {Piece::Kind::Lost,
                  lost.empty() && entry.keptCharacters > 0 ? toQString(reading.cutText) : QString()}};
    std::erase_if(pieces, [](const Piece& piece) { return piece.text.isEmpty(); });
    return pieces;
}

IndexTextView::IndexTextView()
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setFont(fonts::code());
    setViewportMargins(12, 4, 8, 0);
    batchTimer_.setSingleShot(true);
    batchTimer_.setInterval(2);
    connect(&batchTimer_, &QTimer::timeout, this, [this] { writeUpTo(starts_.size() + entriesAtOnce); });
}

void IndexTextView::showEntries(std::vector<Entry> entries)
{
    if (entries == entries_)
        return;
    entries_ = std::move(entries);
    write();
}

void IndexTextView::scrollToEntry(std::size_t place)
{
    writeUpTo(place + entriesAtOnce);
    if (place >= starts_.size())
        return;
    QTextCursor cursor(document());
    cursor.setPosition(starts_[place]);
    setTextCursor(cursor);
    centerCursor();
}

void IndexTextView::changeEvent(QEvent* event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        write();
}

// Leaves struck-through text out of a copy, since the model never receives it.
QMimeData* IndexTextView::createMimeDataFromSelection() const
{
    QTextDocument selection;
    QTextCursor(&selection).insertFragment(textCursor().selection());
    QStringList lines;
    for (QTextBlock block = selection.firstBlock(); block.isValid(); block = block.next()) {
        QString line;
        for (const QTextLayout::FormatRange& range : block.textFormats())
            line += range.format.fontStrikeOut() ? QString() : block.text().mid(range.start, range.length);
        if (!line.isEmpty() || block.text().isEmpty())
            lines << line;
    }
    auto* copy = new QMimeData;
    copy->setText(lines.join('\n'));
    return copy;
}

void IndexTextView::write()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    starts_.clear();
    // Each entry takes at least one line, so this many are enough to restore the scroll position.
    writeUpTo(static_cast<std::size_t>(scrolled) + entriesAtOnce);
    moveCursor(QTextCursor::Start);
    verticalScrollBar()->setValue(scrolled);
}

void IndexTextView::writeUpTo(std::size_t count)
{
    std::array<QTextCharFormat, 3> formats;
    formats[1].setFontWeight(QFont::Bold);
    formats[2].setFontStrikeOut(true);
    formats[2].setForeground(Colours::current().warningText);
    formats[2].setBackground(Colours::current().warningWash);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.beginEditBlock();
    while (starts_.size() < std::min(count, entries_.size())) {
        const Entry& entry = entries_[starts_.size()];
        // A plain text area cannot space its paragraphs, so every other entry is shaded.
        QTextBlockFormat shade;
        if (starts_.size() % 2 == 1)
            shade.setBackground(Colours::current().side);
        if (!starts_.empty())
            cursor.insertBlock(shade, formats[0]);
        starts_.push_back(cursor.position());
        for (const Piece& piece : entry)
            cursor.insertText(piece.text, formats.at(static_cast<std::size_t>(piece.kind)));
    }
    cursor.endEditBlock();
    if (starts_.size() < entries_.size())
        batchTimer_.start();
}

} // namespace widgets
