#pragma once

#include "widgets/editor/completion.h"
#include "widgets/editor/file_tabs.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/form_pane.h"
#include "widgets/editor/text/text_editor.h"

class QLabel;

namespace widgets {

/// The middle of the Edit page: the open file's tabs, form and text.
class EditorPane : public QWidget {
    Q_OBJECT

public:
    explicit EditorPane(CurrentFile& current);

    FileTabs& tabs() const { return *tabs_; }
    FormPane& form() const { return *form_; }
    TextEditor& editor() const { return *editor_; }
    FindBar& findBar() const { return *findBar_; }
    Completion& completion() const { return *completion_; }

    /// `place` must be in the open file.
    void goTo(const Place& place);

private:
    void switchDocument();
    void showStandIn(const Document* document);

    CurrentFile& current_;
    FileTabs* tabs_;
    FormPane* form_;
    TextEditor* editor_;
    FindBar* findBar_;
    Completion* completion_;
    Label* notice_;
    QLabel* picture_;
};

} // namespace widgets
