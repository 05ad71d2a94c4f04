#include "skills/agents/codex/codex_budget.h"

#include "skills/base/unicode.h"

namespace skills {
namespace {

// Round after round, each description gains one character if what that adds still fits.
void growDescriptions(std::span<CodexLine> lines, std::int64_t room)
{
    std::vector<CodexLine*> growing;
    for (CodexLine& line : lines)
        growing.push_back(&line);
    const auto stops = [&](CodexLine* line) {
        const std::size_t added =
            firstCharacters(std::string_view(line->description).substr(line->keptBytes), 1).size();
        const std::int64_t extra = line->cost(line->keptBytes + added) - line->cost(line->keptBytes);
        if (added == 0 || extra > room)
            return true;
        room -= extra;
        line->keptBytes += added;
        return false;
    };
    while (!growing.empty())
        std::erase_if(growing, stops);
}

} // namespace

std::string CodexLine::text(std::size_t descriptionBytes) const
{
    const std::string kept = description.substr(0, descriptionBytes);
    return "- " + name + ": " + kept + (kept.empty() ? "" : " ") + "(file: " + file + ')';
}

std::int64_t CodexLine::cost(std::size_t descriptionBytes) const
{
    constexpr std::string_view frame = "- : (file: )\n";
    const std::size_t described = descriptionBytes > 0 ? descriptionBytes + 1 : 0;
    return codexTokens(frame.size() + name.size() + described + file.size());
}

std::int64_t codexTokens(std::size_t bytes)
{
    return static_cast<std::int64_t>((bytes + 3) / 4);
}

void fitCodexLines(std::span<CodexLine> lines, std::int64_t room)
{
    bool areAllListed = true;
    for (CodexLine& line : lines) {
        line.isDropped = line.cost(0) > room;
        if (line.isDropped)
            areAllListed = false;
        else
            room -= line.cost(0);
    }
    if (areAllListed)
        growDescriptions(lines, room);
}

} // namespace skills
