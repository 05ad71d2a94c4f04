#include "skills/base/text_edit.h"

namespace skills {
namespace {

bool splitsCharacter(std::string_view text, std::size_t offset)
{
    return offset > 0 && offset < text.size() &&
           ((text[offset] & 0xc0) == 0x80 || text.substr(offset - 1, 2) == "\r\n");
}

} // namespace

void sortEdits(TextEdits& edits)
{
    // If two start at the same place, the wider comes first, so that it is the one applied.
    std::ranges::stable_sort(edits, {}, [](const TextEdit& edit) {
        return std::tuple(edit.span.begin, !edit.span.empty(), ~edit.span.end);
    });
}

std::string applyEdits(std::string_view text, TextEdits edits)
{
    sortEdits(edits);
    std::string result;
    std::size_t copied = 0;
    for (const TextEdit& edit : edits) {
        if (edit.span.begin < copied)
            continue;
        result.append(Span{copied, edit.span.begin}.of(text)).append(edit.text);
        copied = edit.span.end;
    }
    return result.append(text.substr(copied));
}

TextEdit editBetween(std::string_view before, std::string_view after)
{
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    while (splitsCharacter(before, head) || splitsCharacter(after, head))
        --head;
    const std::size_t room = std::min(before.size(), after.size()) - head;
    std::size_t tail = 0;
    while (tail < room && before[before.size() - 1 - tail] == after[after.size() - 1 - tail])
        ++tail;
    while (tail > 0 &&
           (splitsCharacter(before, before.size() - tail) || splitsCharacter(after, after.size() - tail)))
        --tail;
    return {{head, before.size() - tail}, std::string(Span{head, after.size() - tail}.of(after))};
}

} // namespace skills
