#pragma once

#include "skills/analysis/skill_report.h"
#include "widgets/workspace/library_source.h"

#include <QAbstractItemModel>

namespace widgets {

/// Folders or plugins, the skills in each, and the files of each skill.
class SkillTreeModel : public QAbstractItemModel {
public:
    /// What a row stands for. A group has no skill; a skill's own row has no file.
    struct Row {
        std::optional<std::size_t> skill;
        std::optional<std::size_t> file; // 0 is the main file; bundled files follow
        int depth = 0;                   // inside other skills
    };
    static constexpr int pathRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// Lists the skills that hold every word of the filter. Returns whether the model had to be reset.
    bool setSkills(const std::vector<skills::SharedSkillReport>& reports, const LibrarySource& source,
                   const QString& filter);

    Row rowAt(const QModelIndex& index) const;
    const skills::SkillReport& report(std::size_t skill) const { return *reports_[skill]; }
    /// The row of a skill's file, or of the skill itself.
    QModelIndex indexOf(std::size_t skill, std::optional<std::string_view> path = {}) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    struct Member {
        std::size_t skill;
        int depth;
        bool operator==(const Member&) const = default;
    };
    struct Group {
        QString title;
        std::vector<Member> members;
        bool operator==(const Group&) const = default;
    };

    static std::vector<Group> arrange(const std::vector<skills::SharedSkillReport>& reports,
                                      const LibrarySource& source, const QString& filter);

    std::vector<skills::SharedSkillReport> reports_;
    std::vector<Group> groups_;
};

} // namespace widgets
