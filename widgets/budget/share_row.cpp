#include "widgets/budget/share_row.h"

#include "skills/base/tr.h"
#include "widgets/controls/label.h"
#include "widgets/theme/colours.h"

#include <QTreeWidget>

namespace widgets {

using namespace skills;

ShareRow::ShareRow(WhatIfModel& model, const std::shared_ptr<const WhatIfResults>& shown,
                   std::optional<std::size_t> skill)
    : model_(model), shown_(shown), skill_(skill)
{
}

std::vector<std::size_t> ShareRow::skills() const
{
    std::vector<std::size_t> members;
    if (skill_)
        members.push_back(*skill_);
    for (int i = 0; i < childCount(); ++i)
        members.push_back(static_cast<const ShareRow*>(child(i))->skill_.value_or(0));
    return members;
}

// A skill that is switched off on trial keeps its figures, and so its place.
Tokens ShareRow::tokens(int column) const
{
    Tokens sum = 0;
    for (const std::size_t skill : skills()) {
        const CostShare& share =
            (shown_->cost().roster.entries[skill].isLoaded() ? shown_->cost() : shown_->actual->cost)
                .skills[skill];
        sum += column == Full ? share.full : share.index;
    }
    return sum;
}

QVariant ShareRow::tick(int column) const
{
    int switchable = 0;
    int ticked = 0;
    for (const std::size_t skill : skills()) {
        const std::string& path = shown_->skill(skill).location.path;
        if (const auto actual = switchOf(shown_->actual->cost.roster.entries[skill])) {
            const WhatIf& whatIf = model_.whatIf();
            const Switch setting = whatIf.switches.contains(path) ? whatIf.switches.at(path) : *actual;
            ticked += (column == Pin ? whatIf.pinned.contains(path) : setting != Switch::Off) ? 1 : 0;
            ++switchable;
        }
    }
    return switchable == 0 ? QVariant()
                           : QVariant(ticked == 0            ? Qt::Unchecked
                                      : ticked == switchable ? Qt::Checked
                                                             : Qt::PartiallyChecked);
}

bool ShareRow::isWhole() const
{
    const std::string_view state = skill_ ? shown_->cost().stateId(*skill_) : "listed";
    return state == "described" || state == "listed";
}

QVariant ShareRow::data(int column, int role) const
{
    switch (role) {
    case tokensRole:
        return static_cast<qlonglong>(tokens(column));
    case Qt::CheckStateRole:
        return column == Name || column == Pin ? tick(column) : QVariant();
    case Qt::DecorationRole: // keeps the names in line where there is no tick
        return column == Name && !tick(Name).isValid() ? QVariant(QColor(Qt::transparent)) : QVariant();
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((column == Name ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        if (skill_ && !shown_->cost().roster.entries[*skill_].isListed())
            return Colours::current().dimText;
        return column == State && skill_           ? Colours::current().warningText
               : column == Full || column == State ? Colours::current().dimText
                                                   : Colours::current().text;
    case Qt::ToolTipRole:
        return skill_ ? plainToolTip(
                            model_.workspace().source().shortPath(shown_->skill(*skill_).location.path) +
                            '\n' + shown_->cost().describeState(*skill_))
                      : QString();
    case Qt::DisplayRole:
        if (column == Index || column == Full)
            return grouped(tokens(column));
        if (column == State)
            return !skill_ ? Tr::tr("plugin of %1").arg(childCount())
                   : isWhole()
                       ? QString()
                       : shown_->cost().describeState(*skill_).replace(u'：', u':').section(':', 0, 0);
        if (column == Name && skill_)
            return withKindTag(excerpt(shown_->cost().roster.entries[*skill_].name, 120)
                                   .section(':', parent() != nullptr ? 1 : 0),
                               shown_->skill(*skill_).location.kind);
        [[fallthrough]];
    default:
        return QTreeWidgetItem::data(column, role);
    }
}

void ShareRow::setData(int column, int role, const QVariant& value)
{
    if (role != Qt::CheckStateRole)
        return QTreeWidgetItem::setData(column, role, value);
    // A tick in a selection is for all of it.
    const std::vector<std::size_t> meant =
        isSelected() && model_.selected().size() > 1 ? model_.selected() : skills();
    const bool isOn = value.toInt() != Qt::Unchecked;
    column == Pin ? setPinned(model_, meant, isOn)
                  : trySwitch(model_, meant, isOn ? Switch::On : Switch::Off);
    treeWidget()->viewport()->update();
}

const ShareRow::SortKey& ShareRow::sortKey(int column) const
{
    if (std::exchange(keyedColumn_, column) != column)
        key_ = column == Name || column == State
                   ? SortKey(0, text(column).toCaseFolded())
                   : SortKey(column == Pin ? tick(Pin).toInt() : tokens(column), {});
    return key_;
}

bool ShareRow::operator<(const QTreeWidgetItem& other) const
{
    const int column = treeWidget()->sortColumn();
    return sortKey(column) < static_cast<const ShareRow&>(other).sortKey(column);
}

void trySwitch(WhatIfModel& model, std::span<const std::size_t> skills, Switch setting)
{
    model.change([&, results = model.results()](WhatIf& whatIf) {
        std::set<std::size_t> all;
        for (const std::size_t skill : skills) {
            if (!all.contains(skill))
                std::ranges::copy(switchedTogether(results->actual->cost.roster, skill),
                                  std::inserter(all, all.end()));
        }
        for (const std::size_t skill : all) {
            const std::string& path = results->skill(skill).location.path;
            if (switchOf(results->actual->cost.roster.entries[skill]).value_or(setting) == setting)
                whatIf.switches.erase(path);
            else
                whatIf.switches[path] = setting;
            if (setting != Switch::On)
                whatIf.pinned.erase(path);
        }
    });
}

void setPinned(WhatIfModel& model, std::span<const std::size_t> skills, bool isPinned)
{
    if (isPinned)
        trySwitch(model, skills, Switch::On);
    model.change([&](WhatIf& whatIf) {
        for (const std::size_t skill : skills) {
            const std::string& path = model.results()->skill(skill).location.path;
            isPinned ? void(whatIf.pinned.insert(path)) : void(whatIf.pinned.erase(path));
        }
    });
}

} // namespace widgets
