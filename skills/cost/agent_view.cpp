#include "skills/cost/agent_view.h"

#include "skills/base/tr.h"

namespace skills {
namespace {

struct StateWords {
    std::string_view id;
    QString phrase;
};

StateWords listedWords(const AgentView& view, const IndexEntry& entry)
{
    switch (entry.fate) {
    case IndexEntry::Fate::Whole:
        break;
    case IndexEntry::Fate::Cut:
        return {"cut", Tr::tr("cut at character %1").arg(grouped(entry.keptCharacters))};
    case IndexEntry::Fate::NameOnly:
        return {"name-only", Tr::tr("name only: over budget")};
    case IndexEntry::Fate::Dropped:
        return {"dropped", Tr::tr("dropped: over budget")};
    }
    if (!view.agent().facts().sendsDescriptions)
        return {"listed", Tr::tr("listed by name")};
    if (entry.keptCharacters > 0)
        return {"cut", Tr::tr("cut at character %1").arg(grouped(entry.keptCharacters))};
    return {"described", Tr::tr("described")};
}

StateWords wordsFor(const AgentView& view, std::size_t skill)
{
    const RosterEntry::State state = view.roster.entries[skill].state;
    if (state == RosterEntry::State::Listed)
        return listedWords(view, *view.entryOf(skill));
    return {stateId(state), view.roster.entries[skill].lacksDescription
                                ? Tr::tr("hidden: it has no description")
                                : describeState(state)};
}

} // namespace

AgentView::AgentView(Roster had, std::span<const Skill* const> skills, const BudgetSettings& settings)
    : roster(std::move(had)), listing(buildIndex(roster, skills, settings))
{
}

const IndexEntry* AgentView::entryOf(std::size_t skill) const
{
    const auto place = listing.entryOf[skill];
    return place ? &listing.index.entries[*place] : nullptr;
}

std::string_view AgentView::stateId(std::size_t skill) const
{
    return wordsFor(*this, skill).id;
}

QString AgentView::describeState(std::size_t skill) const
{
    return wordsFor(*this, skill).phrase;
}

} // namespace skills
