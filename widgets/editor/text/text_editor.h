#pragma once

#include "skills/lint/finding.h"
#include "widgets/editor/text/margined_text.h"
#include "widgets/workspace/document.h"

#include <QPointer>

namespace widgets {

/// Edits one document at a time. While the form shows the frontmatter, those lines are hidden and cannot be
/// edited here.
class TextEditor : public MarginedText {
    Q_OBJECT

public:
    TextEditor();

    void showDocument(Document* shown);
    Document* shownDocument() const { return document_; }
    void foldFrontmatter(bool folded);
    /// The first position that can be edited here.
    int firstPosition() const { return firstPosition_; }

    /// Their spans must be of the present text.
    void showFindings(const std::vector<skills::Finding>& findings);
    void setMatches(QList<QTextEdit::ExtraSelection> matches);
    void goTo(skills::Position position);
    skills::Position cursorPosition() const;
    /// Runs one of the typing aids at the cursor.
    void editAtCursor(const std::function<void(QTextCursor&)>& edit);

signals:
    /// The user Ctrl+clicked, to follow a link.
    void followWanted();
    /// A keystroke has inserted or deleted a character.
    void typed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;
    bool canInsertFromMimeData(const QMimeData* source) const override;
    QMimeData* createMimeDataFromSelection() const override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void keepCursorInReach();
    bool wouldEraseFolded(const QKeyEvent* event) const;
    void makeRoomForBody();

    QPointer<Document> document_;
    QTextDocument* blank_ = new ExactText("");
    int firstPosition_ = 0;
    int foldedLines_ = 0;
    bool endsInsideFold_ = false;
    QList<QTextEdit::ExtraSelection> squiggles_;
    QList<QTextEdit::ExtraSelection> matches_;
};

} // namespace widgets
