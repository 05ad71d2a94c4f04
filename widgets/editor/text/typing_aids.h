#pragma once

// What the editor's keys do beyond typing. Each is one step of undo.

#include <QTextCursor>

namespace widgets {

/// Starts a line with the same indent. In prose it also carries on a list or a quote, or ends it at an empty
/// item.
void breakLine(QTextCursor& cursor, bool isProse);

/// Call this after a space. If the user has typed the list marker that was already inserted, it removes the
/// duplicate.
void dropRepeatedMarker(QTextCursor& cursor);

/// Selects the template's [TODO: …] that the cursor is in, if any, so that typing replaces it.
void selectPlaceholder(QTextCursor& cursor);

/// Indents the selected lines or a list's item; elsewhere it types spaces.
void indent(QTextCursor& cursor);
void outdent(QTextCursor& cursor);

/// Puts `mark` on both sides of the selection or the word, or takes it away.
void toggleMark(QTextCursor& cursor, const QString& mark);

} // namespace widgets
