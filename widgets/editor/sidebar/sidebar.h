#pragma once

#include "widgets/controls/parts.h"
#include "widgets/editor/sidebar/skill_tree_model.h"
#include "widgets/workspace/workspace.h"

class QLineEdit;
class QTreeView;

namespace widgets {

class Label;

/// The library's skills and their files, with a filter.
class Sidebar : public Pane {
    Q_OBJECT

public:
    explicit Sidebar(Workspace& workspace);

    /// Marks the open file, without emitting `chosen`.
    void select(const std::string& path);
    /// The path of the first skill listed; empty if there is none.
    std::string firstPath() const;
    void focusFilter();
    /// Puts a button beside the filter.
    void addButton(QWidget* button);

signals:
    void chosen(const std::string& path);
    /// The user pressed Enter, to continue in the editor.
    void entered();
    void menuWanted(const QPoint& globalPosition);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showSkills();
    void repaintChangedRows();
    void markSelected();
    void toggle(const QModelIndex& index, QPoint click);

    Workspace& workspace_;
    SkillTreeModel* model_;
    QLineEdit* filter_;
    QBoxLayout* top_;
    QTreeView* tree_;
    Label* emptyLabel_;
    std::string selected_;
    QSet<QString> closedGroups_;
    std::set<std::string> openSkills_;
    bool isArranging_ = false;

    /// Everything that a skill's rows display, to detect which need repainting.
    using RowState = std::tuple<const skills::SkillReport*, skills::Costing, int, int, skills::Tokens,
                                skills::RosterEntry::State, bool>;
    std::vector<RowState> rowStates_;
};

} // namespace widgets
