#pragma once

#include "widgets/testing/test_context.h"

#include <QWidget>

class QComboBox;
class QTreeWidget;
class QTreeWidgetItem;

namespace widgets {

class Label;

/// The trigger tests and their results, in a table that edits their files.
class TestsPane : public QWidget {
    Q_OBJECT

public:
    /// `request` gives what the user has typed on the page.
    TestsPane(Workspace& workspace, std::function<QString()> request);

    void showTests(const SharedTestContext& context);

private:
    void listSkills();
    void fill();
    void add();
    void takeEdit(const QTreeWidgetItem* item);
    void remove();
    void change(const skills::TriggerTestResult& old, const std::optional<skills::TriggerTest>& test);
    const skills::TriggerTestResult* resultAt(const QTreeWidgetItem* item) const;

    Workspace& workspace_;
    std::function<QString()> request_;
    SharedTestContext context_;
    SharedTestContext newest_; // shown once no cell is being edited
    QComboBox* scope_;
    Label* score_;
    QTreeWidget* table_;
};

} // namespace widgets
