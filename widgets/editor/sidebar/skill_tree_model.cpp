#include "widgets/editor/sidebar/skill_tree_model.h"

#include "skills/analysis/library_report.h"
#include "skills/base/tr.h"
#include "skills/base/unicode.h"

namespace widgets {
namespace {

using namespace skills;

/// Packed into a model index's internal id: its parent's group and member, each counted from 1, or 0 for
/// none.
struct ParentId {
    static constexpr int memberBits = 4 * sizeof(quintptr);
    quintptr group = 0;
    quintptr member = 0;

    static ParentId of(const QModelIndex& index)
    {
        return {index.internalId() >> memberBits, index.internalId() & ((quintptr{1} << memberBits) - 1)};
    }
    quintptr id() const { return group << memberBits | member; }
};

bool matches(const Skill& skill, const QString& group, const QStringList& words)
{
    const QString text =
        words.isEmpty()
            ? QString()
            : toQString(skill.name + ' ' + skill.location.folderName + ' ' + skill.description) + ' ' + group;
    return std::ranges::all_of(words,
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

} // namespace

std::vector<SkillTreeModel::Group> SkillTreeModel::arrange(const std::vector<SharedSkillReport>& reports,
                                                           const LibrarySource& source, const QString& filter)
{
    const QStringList words = filter.split(' ', Qt::SkipEmptyParts);
    std::vector<std::vector<std::size_t>> nested(reports.size());
    std::map<std::string_view, std::vector<std::size_t>> byFolder;
    std::map<std::string_view, std::string_view> pluginFolders;
    for (std::size_t i = 0; i < reports.size(); ++i) {
        const SkillLocation& location = reports[i]->skill.location;
        const auto parent =
            location.parentPath.empty() ? std::nullopt : findOwner(reports, location.parentPath);
        std::string_view folder = location.ownsFolder ? parentOf(location.folder()) : location.folder();
        if (!location.plugin.empty())
            folder = pluginFolders.try_emplace(location.plugin, folder).first->second;
        if (parent)
            nested[*parent].push_back(i);
        else
            byFolder[folder].push_back(i);
    }
    std::vector<Group> groups;
    for (const auto& [folder, members] : byFolder) {
        const std::string& plugin = reports[members.front()]->skill.location.plugin;
        Group group{plugin.empty() ? source.shortPath(folder) : Tr::tr("%1 (plugin)").arg(toQString(plugin)),
                    {}};
        const std::function<void(std::size_t, int)> add = [&](std::size_t skill, int depth) {
            const bool isShown = matches(reports[skill]->skill, group.title, words);
            if (isShown)
                group.members.push_back({skill, depth});
            for (const std::size_t inner : nested[skill])
                add(inner, isShown ? depth + 1 : depth);
        };
        for (const std::size_t skill : members)
            add(skill, 0);
        if (!group.members.empty())
            groups.push_back(std::move(group));
    }
    return groups;
}

bool SkillTreeModel::setSkills(const std::vector<SharedSkillReport>& reports, const LibrarySource& source,
                               const QString& filter)
{
    std::vector<Group> groups = arrange(reports, source, filter);
    const auto hasSameFiles = [](const SharedSkillReport& a, const SharedSkillReport& b) {
        return a == b || (a->skill.location.path == b->skill.location.path &&
                          a->skill.location.files == b->skill.location.files);
    };
    if (groups == groups_ && std::ranges::equal(reports, reports_, hasSameFiles)) {
        reports_ = reports;
        return false;
    }
    beginResetModel();
    reports_ = reports;
    groups_ = std::move(groups);
    endResetModel();
    return true;
}

SkillTreeModel::Row SkillTreeModel::rowAt(const QModelIndex& index) const
{
    const ParentId parentId = ParentId::of(index);
    if (!index.isValid() || parentId.group == 0)
        return {};
    const auto row = static_cast<std::size_t>(index.row());
    const Member& member =
        groups_[parentId.group - 1].members[parentId.member > 0 ? parentId.member - 1 : row];
    return {member.skill, parentId.member > 0 ? std::optional(row) : std::nullopt, member.depth};
}

QModelIndex SkillTreeModel::indexOf(std::size_t skill, std::optional<std::string_view> path) const
{
    for (std::size_t group = 0; group < groups_.size(); ++group) {
        const std::vector<Member>& members = groups_[group].members;
        const auto found = std::ranges::find(members, skill, &Member::skill);
        if (found == members.end())
            continue;
        const QModelIndex own =
            createIndex(static_cast<int>(found - members.begin()), 0, ParentId{group + 1}.id());
        const SkillLocation& location = reports_[skill]->skill.location;
        const auto file = path && *path != location.path
                              ? std::ranges::find(location.files, pathBelow(*path, location.folder()))
                              : location.files.end();
        return file == location.files.end()
                   ? own
                   : index(static_cast<int>(file - location.files.begin()) + 1, 0, own);
    }
    return {};
}

QModelIndex SkillTreeModel::index(int row, int column, const QModelIndex& parent) const
{
    if (!hasIndex(row, column, parent))
        return {};
    ParentId parentId = ParentId::of(parent);
    const quintptr number = static_cast<quintptr>(parent.row()) + 1;
    if (parentId.group == 0)
        parentId.group = number;
    else
        parentId.member = number;
    return createIndex(row, column, parentId.id());
}

QModelIndex SkillTreeModel::parent(const QModelIndex& child) const
{
    const ParentId parentId = ParentId::of(child);
    if (parentId.member > 0)
        return createIndex(static_cast<int>(parentId.member) - 1, 0, ParentId{parentId.group}.id());
    return parentId.group > 0 ? createIndex(static_cast<int>(parentId.group) - 1, 0, quintptr{0})
                              : QModelIndex();
}

int SkillTreeModel::rowCount(const QModelIndex& parent) const
{
    const Row row = rowAt(parent);
    if (!row.skill)
        return static_cast<int>(parent.isValid()
                                    ? groups_[static_cast<std::size_t>(parent.row())].members.size()
                                    : groups_.size());
    const std::size_t files = reports_[*row.skill]->skill.location.files.size();
    return row.file || files == 0 ? 0 : static_cast<int>(files) + 1;
}

QVariant SkillTreeModel::data(const QModelIndex& index, int role) const
{
    const Row row = rowAt(index);
    if (!index.isValid() || (role != Qt::DisplayRole && role != pathRole))
        return {};
    if (!row.skill)
        return role == Qt::DisplayRole ? groups_[static_cast<std::size_t>(index.row())].title : QVariant();
    const Skill& skill = reports_[*row.skill]->skill;
    const std::size_t file = row.file.value_or(0);
    if (role == pathRole)
        return QByteArray::fromStdString(file == 0 ? skill.location.path
                                                   : skill.location.pathOf(skill.location.files[file - 1]));
    return toQString(!row.file   ? skill.name
                     : file == 0 ? nameOf(skill.location.path)
                                 : skill.location.files[file - 1]);
}

Qt::ItemFlags SkillTreeModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

} // namespace widgets
