#include "skills/testing/skill_matcher.h"

#include "skills/analysis/terms.h"
#include "skills/base/tr.h"
#include "skills/testing/path_patterns.h"

#include <cmath>

namespace skills {

namespace {

/// Matches whole words only, in scripts that put spaces between words.
bool holdsPhrase(const QString& request, const QString& phrase)
{
    const auto joins = [](QChar a, QChar b) {
        return a.isLetterOrNumber() && b.isLetterOrNumber() && a.unicode() < 0x3040 && b.unicode() < 0x3040;
    };
    if (phrase.isEmpty())
        return false;
    for (qsizetype at = request.indexOf(phrase, 0, Qt::CaseInsensitive); at >= 0;
         at = request.indexOf(phrase, at + 1, Qt::CaseInsensitive)) {
        const qsizetype end = at + phrase.size();
        if ((at == 0 || !joins(request[at - 1], request[at])) &&
            (end == request.size() || !joins(request[end - 1], request[end])))
            return true;
    }
    return false;
}

} // namespace

std::string_view SkillMatch::causeId() const
{
    return std::array{"triggers", "paths", "description", "model"}.at(static_cast<std::size_t>(cause));
}

QString SkillMatch::causeTitle() const
{
    return std::array{Tr::tr("triggers"), Tr::tr("paths"), Tr::tr("description"), Tr::tr("the model")}.at(
        static_cast<std::size_t>(cause));
}

SkillMatcher::SkillMatcher(const LibraryReport& report, const AgentView& view) : report_(report), view_(view)
{
    constexpr double saturation = 1.2;
    constexpr double lengthShare = 0.75;
    std::vector<QStringList> terms;
    double total = 0;
    for (std::size_t skill = 0; skill < report.skills().size(); ++skill) {
        if (view.entryOf(skill) != nullptr ||
            view.roster.entries[skill].state == RosterEntry::State::WaitingOnPaths)
            total += static_cast<double>(
                terms.emplace_back(termsOf(shownTextOf(ranked_.emplace_back(skill)))).size());
    }
    for (std::size_t place = 0; place < terms.size(); ++place) {
        const double length =
            static_cast<double>(terms[place].size()) * static_cast<double>(terms.size()) / total;
        QHash<QString, double> counts;
        for (const QString& term : terms[place])
            ++counts[term];
        for (const auto& [term, count] : counts.asKeyValueRange())
            postings_[term].push_back(
                {ranked_[place],
                 count * (saturation + 1) / (count + saturation * (1 - lengthShare + lengthShare * length))});
    }
    for (std::size_t skill = 0; skill < report.skills().size(); ++skill) {
        if (const Skill& own = *report.skills()[skill]; !own.paths.empty() && own.location.facts().obeysPaths)
            patterns_.emplace_back(skill, pathPatternsOf(own.paths));
    }
}

QString SkillMatcher::caveat() const
{
    return Tr::
        tr("The ranking is a lexical estimate, from the index that %1 sends; a model may choose otherwise.")
            .arg(view_.agent().title());
}

std::string SkillMatcher::shownTextOf(std::size_t skill) const
{
    const Agent& agent = view_.agent();
    static const IndexEntry whole;
    const IndexEntry& entry = view_.entryOf(skill) != nullptr ? *view_.entryOf(skill) : whole;
    const RosterEntry& standing = view_.roster.entries[skill];
    const std::string& description = report_.skills()[skill]->readingBy(agent).description;
    if (entry.fate == IndexEntry::Fate::Dropped)
        return {};
    if (entry.fate == IndexEntry::Fate::NameOnly || standing.state == RosterEntry::State::NameOnly ||
        !agent.facts().sendsDescriptions)
        return standing.name;
    return standing.name + ' ' +
           (entry.fate == IndexEntry::Fate::Cut
                ? std::string(firstCharacters(description, entry.keptCharacters))
                : description);
}

std::vector<SkillMatch> SkillMatcher::rank(const QString& request) const
{

    std::map<std::size_t, SkillMatch> found;
    for (const auto& [term, word] : termsWithWords(request)) {
        const auto postings = postings_.constFind(term);
        if (postings == postings_.constEnd())
            continue;
        const auto holders = static_cast<double>(postings->size());
        const double rarity =
            std::log(1 + (static_cast<double>(ranked_.size()) - holders + 0.5) / (holders + 0.5));

        for (const Posting& posting : *postings) {
            SkillMatch& match = found.try_emplace(posting.skill, SkillMatch{posting.skill}).first->second;
            match.score += rarity * posting.weight;

            match.words << word;
        }
    }
    std::vector<SkillMatch> ranked;
    for (auto& [skill, match] : found)
        ranked.push_back(std::move(match));
    std::ranges::stable_sort(ranked, std::greater(), &SkillMatch::score);
    return ranked;
}

MatchResult SkillMatcher::run(const QString& request, const std::vector<std::string>& files,
                              std::optional<std::size_t> tested) const
{
    constexpr std::size_t mostRanked = 10;
    const Agent& agent = view_.agent();
    MatchResult outcome;
    const auto isTaken = [&](std::size_t skill) {
        return std::ranges::find(outcome.matches, skill, &SkillMatch::skill) != outcome.matches.end();
    };
    const auto offer = [&](const SkillMatch& match, bool isRead) {
        const RosterEntry& entry = view_.roster.entries[match.skill];
        if (match.words.isEmpty() || isTaken(match.skill) ||
            (!entry.isListed() && entry.state != RosterEntry::State::WaitingOnPaths))
            return;
        if (isRead)
            outcome.matches.push_back(match);
        else
            outcome.notes << Tr::tr("The “%1” of %2 match, but %3 does not read that field.")
                                 .arg(toQString(match.causeId()), excerpt(entry.name), agent.title());
    };
    const QString words = request.simplified();
    for (std::size_t skill = 0; skill < report_.skills().size(); ++skill) {
        SkillMatch match{skill, SkillMatch::Cause::Triggers};
        for (const std::string& trigger : report_.skills()[skill]->triggers) {
            if (holdsPhrase(words, toQString(collapsed(trigger))))
                match.words << toQString(trigger);
        }
        offer(match, agent.readsField("triggers"));
    }
    for (const auto& [skill, patterns] : patterns_) {
        SkillMatch match{skill, SkillMatch::Cause::Paths};
        for (const std::string& file : files) {
            if (patterns.matches(normalPath(file)))
                match.words << toQString(file);
        }
        offer(match, agent.readsField("paths"));
    }
    std::vector<SkillMatch> ranked = rank(request);
    std::erase_if(ranked, [&](const SkillMatch& match) {
        return view_.entryOf(match.skill) == nullptr && match.skill != tested;
    });
    for (const SkillMatch& match : std::span(ranked).first(std::min(ranked.size(), mostRanked)))
        offer(match, true);
    return outcome;
}

} // namespace skills
