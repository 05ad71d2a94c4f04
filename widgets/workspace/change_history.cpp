#include "widgets/workspace/change_history.h"

namespace widgets {

const ChangeHistory::Step* ChangeHistory::next(Direction direction) const
{
    const std::vector<Step>& steps = direction == Direction::Undo ? undo_ : redo_;
    return steps.empty() ? nullptr : &steps.back();
}

void ChangeHistory::add(QString title, skills::ChangeSet undoing)
{
    undo_.push_back({std::move(title), std::move(undoing)});
    redo_.clear();
    emit changed();
}

void ChangeHistory::noteTaken(Direction direction, skills::ChangeSet reversal)
{
    std::vector<Step>& from = direction == Direction::Undo ? undo_ : redo_;
    std::vector<Step>& to = direction == Direction::Undo ? redo_ : undo_;
    to.push_back({from.back().title, std::move(reversal)});
    from.pop_back();
    emit changed();
}

void ChangeHistory::clear()
{
    undo_.clear();
    redo_.clear();
    emit changed();
}

} // namespace widgets
