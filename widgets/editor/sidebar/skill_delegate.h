#pragma once

#include "widgets/editor/sidebar/skill_tree_model.h"
#include "widgets/workspace/workspace.h"

#include <QStyledItemDelegate>

namespace widgets {

/// Paints a group, a skill with its problems and costs, or a file.
class SkillDelegate : public QStyledItemDelegate {
public:
    /// The width of the chevron's part of a row.
    static constexpr int chevronWidth = 22;
    static constexpr int nestingIndent = 12;

    SkillDelegate(Workspace& workspace, const SkillTreeModel& model, QObject* parent)
        : QStyledItemDelegate(parent), workspace_(workspace), model_(model)
    {
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

private:
    void paintSkill(QPainter& painter, const QRect& box, std::size_t skill) const;
    void paintFile(QPainter& painter, const QRect& box, const QModelIndex& index) const;
    /// Why the chosen agent does not simply list the skill; empty if it does.
    QString standing(std::size_t skill) const;

    Workspace& workspace_;
    const SkillTreeModel& model_;
};

} // namespace widgets
