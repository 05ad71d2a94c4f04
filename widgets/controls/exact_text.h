#pragma once

#include "skills/base/text_edit.h"

#include <QTextDocument>

class QMimeData;
class QTextCursor;

namespace widgets {

/// A QTextDocument that preserves its bytes exactly. Qt turns every line ending into the same separator, so
/// an ending that differs from the file's first is stored in that separator's format, where undo restores it.
class ExactText : public QTextDocument {
public:
    /// `bytes` must be UTF-8.
    explicit ExactText(std::string_view bytes);

    std::string bytes() const;
    /// Call this only while the document is empty.
    void setLineEnding(std::string_view ending) { lineEnding_ = ending; }
    std::string_view lineEnding() const { return lineEnding_; }

    /// Turns `before`, the present bytes, into `after` by the smallest splice, as one step of undo.
    void splice(std::string_view before, std::string_view after, bool joinsLastStep);

    /// Inserts typed or pasted text at a cursor. Its lines end as the file's do.
    static void insertTyped(QTextCursor& cursor, const QString& text);
    /// The selection for the clipboard. Qt's own copy would turn no-break spaces into spaces.
    static QMimeData* copyOf(const QTextCursor& selection);

private:
    void insertExactly(QTextCursor& cursor, std::string_view bytes);

    std::string lineEnding_;
    bool hasOddEndings_ = false;
};

/// Converts a byte offset to a QTextDocument position, and back.
int positionOf(std::string_view bytes, std::size_t offset);
std::size_t offsetOf(std::string_view bytes, int position);

} // namespace widgets
