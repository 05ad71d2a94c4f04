#include "widgets/views/diff_view.h"

#include "skills/base/lines.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"
#include "skills/document/skill_document.h"
#include "skills/files/changes/change_diff.h"
#include "widgets/theme/colours.h"
#include "widgets/theme/fonts.h"

namespace widgets {

using namespace skills;

DiffView::DiffView()
{
    setObjectName("diff");
    setAccessibleName(Tr::tr("Changes"));
    setPlaceholderText(Tr::tr("No file would change."));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFont(fonts::code());
    viewport()->setAutoFillBackground(false);
    setViewportMargins(4, 4, 4, 4);
}

void DiffView::showChanges(const ChangeSet& changes, const LibrarySource& source, const QString& preface)
{
    // Past this, files are only listed: nobody reads so much, and it would take seconds to show.
    constexpr int mostCharacters = 300'000;
    const Colours& colours = Colours::current();
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    QTextCharFormat prose;
    prose.setFont(QApplication::font());
    cursor.insertText(preface.isEmpty() ? preface : preface + '\n', prose);
    for (const Change& change : changes.changes()) {
        if (change.isBookkeeping())
            continue;
        QTextCharFormat heading;
        heading.setFont(fonts::strong());
        cursor.insertText(
            (cursor.atStart() ? "" : "\n") +
                (change.kind == Change::Kind::Link ? LibrarySource() : source).shortened(change.title()) +
                '\n',
            heading);
        const bool isText = encodingOf(change.after.value_or("")) == SkillDocument::Encoding::Utf8 &&
                            encodingOf(change.before.value_or("")) == SkillDocument::Encoding::Utf8;
        const std::string hunks = !isText ? ""
                                  : cursor.position() > mostCharacters
                                      ? "…"
                                      : hunksOf(change).substr(0, mostCharacters);
        for (const Line& line : linesOf(hunks)) {
            if (line.text.empty())
                continue;
            QTextCharFormat format;
            format.setForeground(line.text[0] == '+'   ? colours.goodText
                                 : line.text[0] == '-' ? colours.errorText
                                                       : colours.dimText);
            cursor.insertText(
                toQString(line.text).replace(QChar::ByteOrderMark, Tr::tr("‹byte order mark›")) + '\n',
                format);
        }
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace widgets
