#include "skills/lint/edit_trail.h"

namespace skills {

std::size_t EditTrail::add(const TextEdits& edits)
{
    repairs_.push_back(toOriginal(edits));
    TextEdits all = allEdits(std::nullopt);
    sortEdits(all);
    applied_.clear();
    for (TextEdit& edit : all) {
        const Applied* last = applied_.empty() ? nullptr : &applied_.back();
        if (last != nullptr && edit.span.begin < last->edit.span.end)
            continue;
        const std::size_t begin =
            last != nullptr ? last->now.end + edit.span.begin - last->edit.span.end : edit.span.begin;
        const Span now{begin, begin + edit.text.size()};
        applied_.push_back({std::move(edit), now});
    }
    return repairs_.size() - 1;
}

TextEdits EditTrail::allEdits(std::optional<std::size_t> without) const
{
    TextEdits all;
    // Later repairs come first, so that one which rewrites an earlier one's text wins.
    for (std::size_t number = repairs_.size(); number-- > 0;) {
        if (number != without)
            all.insert(all.end(), repairs_[number].begin(), repairs_[number].end());
    }
    return all;
}

std::string EditTrail::text(std::optional<std::size_t> without) const
{
    return applyEdits(original_, allEdits(without));
}

// An edit that cuts into the text of an earlier repair grows to take in all of that repair.
TextEdit EditTrail::toOriginal(const TextEdit& edit) const
{
    TextEdit result = edit;
    const auto map = [&](std::size_t offset, bool isEnd) {
        const auto after = std::ranges::partition_point(
            applied_, [&](const Applied& a) { return isEnd ? a.now.begin < offset : a.now.begin <= offset; });
        if (after == applied_.begin())
            return offset;
        const Applied& last = *std::prev(after);
        if (offset >= last.now.end)
            return last.edit.span.end + offset - last.now.end;
        const std::size_t inside = offset - last.now.begin;
        if (isEnd) {
            result.text += last.edit.text.substr(inside);
            return last.edit.span.end;
        }
        result.text.insert(0, last.edit.text, 0, inside);
        return last.edit.span.begin;
    };
    result.span.begin = map(edit.span.begin, false);
    result.span.end = std::max(result.span.begin, map(edit.span.end, true));
    return result;
}

Span EditTrail::toOriginal(Span span) const
{
    return toOriginal(TextEdit{span, ""}).span;
}

TextEdits EditTrail::toOriginal(const TextEdits& edits) const
{
    TextEdits result;
    for (const TextEdit& edit : edits)
        result.push_back(toOriginal(edit));
    return result;
}

} // namespace skills
