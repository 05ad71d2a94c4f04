#pragma once

#include "skills/base/text_edit.h"

#include <QTextDocument>

class QMimeData;
class QTextCursor;

namespace widgets {

/// A QTextDocument that gives back the very bytes that it was given. Qt turns every line ending into one
/// separator, so an ending unlike the file's first is kept in that separator's format, where undo restores
/// it.
class ExactText : public QTextDocument {
public:
    /// `bytes` must be UTF-8.
    explicit ExactText(std::string_view bytes);

    std::string bytes() const;
    /// Only while it is empty.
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

/// The place in a QTextDocument of an offset in its bytes, and the reverse.
int positionOf(std::string_view bytes, std::size_t offset);
std::size_t offsetOf(std::string_view bytes, int position);

} // namespace widgets
