#include "skills/trial/waking.h"

#include "skills/document/terms.h"
#include "skills/document/tr.h"
#include "skills/trial/path_patterns.h"

#include <cmath>

namespace skills {

namespace {

/// As whole words, where the script has spaces between them.
bool holdsPhrase(const QString& request, const QString& phrase)
{
    const auto joins = [](QChar a, QChar b) {
        return a.isLetterOrNumber() && b.isLetterOrNumber() && a.unicode() < 0x3040 && b.unicode() < 0x3040;
    };
    for (qsizetype at = phrase.isEmpty() ? -1 : request.indexOf(phrase, 0, Qt::CaseInsensitive); at >= 0;
         at = request.indexOf(phrase, at + 1, Qt::CaseInsensitive)) {
        const qsizetype end = at + phrase.size();
        if ((at == 0 || !joins(request[at - 1], request[at])) &&
            (end == request.size() || !joins(request[end - 1], request[end])))
            return true;
    }
    return false;
}

} // namespace

std::string_view Waking::causeId() const
{
    return std::array{"triggers", "paths", "description", "model"}.at(static_cast<std::size_t>(cause));
}

QString Waking::causeTitle() const
{
    return std::array{Tr::tr("triggers"), Tr::tr("paths"), Tr::tr("description"), Tr::tr("the model")}.at(
        static_cast<std::size_t>(cause));
}

Trial::Trial(const LibraryReport& report, const AgentView& view) : report_(report), view_(view)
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
        if (const Skill& own = *report.skills()[skill]; !own.paths.empty() && !own.location.isCommand())
            patterns_.emplace_back(skill, pathPatternsOf(own.paths));
    }
}

QString Trial::caveat() const
{
    return Tr::
        tr("The ranking is a lexical estimate, from the index that %1 sends; a model may choose otherwise.")
            .arg(view_.agent().title());
}

std::string Trial::shownTextOf(std::size_t skill) const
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

std::vector<Waking> Trial::rank(const QString& request) const
{

    std::map<std::size_t, Waking> found;
    for (const auto& [term, word] : termsWithWords(request)) {
        const auto postings = postings_.constFind(term);
        if (postings == postings_.constEnd())
            continue;
        const auto holders = static_cast<double>(postings->size());
        const double rarity =
            std::log(1 + (static_cast<double>(ranked_.size()) - holders + 0.5) / (holders + 0.5));

        for (const Posting& posting : *postings) {
            Waking& match = found.try_emplace(posting.skill, Waking{posting.skill}).first->second;
            match.score += rarity * posting.weight;

            match.words << word;
        }
    }
    std::vector<Waking> ranked;
    for (auto& [skill, match] : found)
        ranked.push_back(std::move(match));
    std::ranges::stable_sort(ranked, std::greater(), &Waking::score);
    return ranked;
}

TrialOutcome Trial::run(const QString& request, const std::vector<std::string>& files,
                        std::optional<std::size_t> tested) const
{
    constexpr std::size_t mostRanked = 10;
    const Agent& agent = view_.agent();
    TrialOutcome outcome;
    const auto isTaken = [&](std::size_t skill) {
        return std::ranges::find(outcome.matches, skill, &Waking::skill) != outcome.matches.end();
    };
    const auto offer = [&](const Waking& match, bool isRead) {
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
        Waking match{skill, Waking::Cause::Triggers};
        for (const std::string& trigger : report_.skills()[skill]->triggers) {
            if (holdsPhrase(words, toQString(collapsed(trigger))))
                match.words << toQString(trigger);
        }
        offer(match, agent.facts().readsTriggers);
    }
    for (const auto& [skill, patterns] : patterns_) {
        Waking match{skill, Waking::Cause::Paths};
        for (const std::string& file : files) {
            if (patterns.matches(normalPath(file)))
                match.words << toQString(file);
        }
        offer(match, agent.facts().readsPaths);
    }
    std::vector<Waking> ranked = rank(request);
    std::erase_if(ranked, [&](const Waking& match) {
        return view_.entryOf(match.skill) == nullptr && match.skill != tested;
    });
    for (const Waking& match : std::span(ranked).first(std::min(ranked.size(), mostRanked)))
        offer(match, true);
    return outcome;
}

} // namespace skills
