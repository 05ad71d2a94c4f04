#pragma once

#include "skills/authoring/text_search.h"
#include "widgets/controls/parts.h"
#include "widgets/editor/text/text_editor.h"
#include "widgets/workspace/current_file.h"

class QCheckBox;
class QLineEdit;

namespace widgets {

class Label;

/// Find and replace, in the open file or across the library.
class FindBar : public Pane {
    Q_OBJECT

public:
    FindBar(CurrentFile& current, TextEditor& editor);

    void open(bool acrossLibrary);
    void step(bool forward);

signals:
    /// A query with no text ends the search of the library.
    void libraryQueryChanged(const skills::SearchQuery& query);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    skills::SearchQuery query() const;
    void dismiss();
    void search();
    QTextCursor cursorOver(const skills::SearchMatch& match) const;
    void select(const skills::SearchMatch& match);
    void replaceOne();
    void replaceAll();

    CurrentFile& current_;
    TextEditor& editor_;
    QLineEdit* find_;
    QLineEdit* replace_;
    QCheckBox* case_;
    QCheckBox* regex_;
    QCheckBox* library_;
    Label* count_;
    std::vector<skills::SearchMatch> matches_;
};

} // namespace widgets
