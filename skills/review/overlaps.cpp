#include "skills/review/overlaps.h"

#include "skills/analysis/terms.h"
#include "skills/base/tr.h"

#include <cmath>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace skills {

namespace {

/// Finds the skills worth comparing: those that share a key. Each is paired only with the latest few for a
/// key, which keeps the work linear.
class CandidateIndex {
public:
    explicit CandidateIndex(std::size_t mostPerKey) : mostPerKey_(mostPerKey) {}

    void join(std::size_t key, std::size_t skill)
    {
        std::vector<std::size_t>& members = members_[key];
        const auto latest = std::span(members).last(std::min(members.size(), mostPerKey_));
        std::ranges::copy_if(latest, std::back_inserter(candidates_),
                             [&](std::size_t other) { return other != skill; });
        members.push_back(skill);
    }

    /// The candidates found since the last call, without duplicates.
    std::vector<std::size_t> takeCandidates()
    {
        std::ranges::sort(candidates_);
        candidates_.erase(std::unique(candidates_.begin(), candidates_.end()), candidates_.end());
        return std::exchange(candidates_, {});
    }

private:
    std::size_t mostPerKey_;
    std::unordered_map<std::size_t, std::vector<std::size_t>> members_;
    std::vector<std::size_t> candidates_;
};

class OverlapFinder {
public:
    using enum Overlap::Kind;

    explicit OverlapFinder(const LibraryReport& report) : reports_(report.reports()) {}

    std::vector<Overlap> run()
    {
        compareBodies();
        compareDescriptions();
        compareNames();
        compareClaims(Triggers, &Skill::triggers);
        compareClaims(Paths, &Skill::paths);
        std::vector<Overlap> overlaps;
        for (auto& [pair, overlap] : found_)
            overlaps.push_back(std::move(overlap));
        std::ranges::stable_sort(overlaps, std::greater(), &Overlap::score);
        // Limits the pairs per skill, or many near-identical skills would fill the report.
        constexpr int mostEarlierPartners = 4;
        std::vector<int> partners(reports_.size());
        std::erase_if(overlaps, [&](const Overlap& overlap) {
            return ++partners[overlap.second] > mostEarlierPartners && partners[overlap.first] > 0;
        });
        return overlaps;
    }

private:
    using Weights = std::vector<std::pair<std::size_t, double>>; // by term, of unit length

    Overlap& note(std::size_t first, std::size_t second, Overlap::Kind kind, double score)
    {
        Overlap& overlap = found_.try_emplace({first, second}, Overlap{first, second}).first->second;
        overlap.kinds.push_back(kind);
        overlap.score = std::max(overlap.score, std::round(score * 100) / 100);
        return overlap;
    }

    void compareBodies()
    {
        constexpr std::size_t band = 3;
        constexpr std::size_t fewestWords = 12;
        constexpr double nearEnough = 0.6;
        CandidateIndex candidates(8);
        for (std::size_t skill = 0; skill < reports_.size(); ++skill) {
            const TextSketch& body = reports_[skill]->profile.body;
            for (std::size_t at = 0; at < body.bins.size() && body.words >= fewestWords; at += band) {
                const auto bins = std::span(body.bins).subspan(at, band);
                if (std::ranges::min(bins) != TextSketch::emptyBin)
                    candidates.join(qHashRange(bins.begin(), bins.end(), at), skill);
            }
            for (const std::size_t other : candidates.takeCandidates()) {
                if (const double likeness = body.likeness(reports_[other]->profile.body);
                    likeness >= nearEnough)
                    note(other, skill, likeness == 1 ? Copy : NearCopy, likeness);
            }
        }
    }

    std::vector<Weights> weighDescriptions()
    {
        QHash<QString, std::size_t> numbers;
        std::vector<double> holders;
        std::vector<Weights> all;
        for (const SharedSkillReport& report : reports_) {
            QStringList terms = termsOf(firstCharacters(report->skill.description, 2000));
            terms.removeDuplicates();
            Weights& weights = all.emplace_back();
            for (const QString& term : terms) {
                if (!numbers.contains(term)) {
                    numbers[term] = holders.size();
                    holders.push_back(0);
                    terms_ << term;
                }
                ++holders[weights.emplace_back(numbers[term], 0).first];
            }
        }
        // A small library says little about which words are rare, so its size is padded.
        const double size = static_cast<double>(all.size()) + 100;
        for (Weights& weights : all) {
            double squares = 0;
            for (auto& [term, weight] : weights)
                squares += std::pow(weight = std::log(size / (holders[term] + 1)), 2);
            for (auto& [term, weight] : weights)
                weight /= std::sqrt(squares);
        }
        return all;
    }

    void compareDescriptions()
    {
        constexpr std::size_t rarestTerms = 12;
        constexpr double tooAlike = 0.6;
        std::vector<Weights> all = weighDescriptions();
        std::vector<double> own(static_cast<std::size_t>(terms_.size()));
        CandidateIndex candidates(12);
        for (std::size_t skill = 0; skill < all.size(); ++skill) {
            Weights& weights = all[skill];
            std::ranges::sort(weights, {},
                              [](const auto& term) { return std::pair(-term.second, term.first); });
            for (std::size_t i = 0; i < weights.size(); ++i) {
                own[weights[i].first] = weights[i].second;
                if (i < rarestTerms && weights.size() > 1)
                    candidates.join(weights[i].first, skill);
            }
            for (const std::size_t other : candidates.takeCandidates()) {
                const double cosine = std::accumulate(
                    all[other].begin(), all[other].end(), 0.0,
                    [&](double sum, const auto& term) { return sum + term.second * own[term.first]; });
                if (cosine < tooAlike)
                    continue;
                Overlap& overlap = note(other, skill, Description, cosine);
                if (reports_[other]->skill.description == reports_[skill]->skill.description)
                    continue;
                for (const auto& [term, weight] : all[other]) {
                    if (own[term] > 0)
                        overlap.terms << terms_[static_cast<qsizetype>(term)];
                }
            }
            for (const auto& [term, weight] : weights)
                own[term] = 0;
        }
    }

    // Skills in different plugins do not collide, since each plugin is a namespace.
    void compareNames()
    {
        CandidateIndex candidates(8);
        for (std::size_t skill = 0; skill < reports_.size(); ++skill) {
            const Skill& own = reports_[skill]->skill;
            candidates.join(std::hash<std::string>()(own.location.plugin + ':' + own.name), skill);
            for (const std::size_t other : candidates.takeCandidates())
                note(other, skill, Name, 0.5);
        }
    }

    static bool globsMeet(const std::string& a, const std::string& b)
    {
        const auto covers = [](const std::string& glob, const std::string& narrower) {
            return narrower.size() <= limits::globBytes &&
                   globMatches(contains(glob, '/') ? glob : "**/" + glob, narrower);
        };
        return covers(a, b) || covers(b, a);
    }

    // Two globs are compared only if they start or end alike.
    void compareClaims(Overlap::Kind kind, std::vector<std::string> Skill::*claims)
    {
        // Equal entries are found by lookup. Matching globs against each other is quadratic, so only the
        // first few are tried.
        const std::size_t mostTried = kind == Paths ? 64 : 0;
        std::vector<std::vector<std::string>> folded(reports_.size());
        CandidateIndex candidates(12);
        for (std::size_t skill = 0; skill < reports_.size(); ++skill) {
            const std::vector<std::string>& own = reports_[skill]->skill.*claims;
            for (const std::string& claim : own) {
                folded[skill].push_back(toQString(collapsed(claim)).toCaseFolded().toStdString());
                candidates.join(
                    std::hash<std::string>()(kind == Paths ? '.' + suffixOf(claim) : folded[skill].back()),
                    skill);
                if (kind == Paths)
                    candidates.join(std::hash<std::string>()(claim.substr(0, claim.find('/'))), skill);
            }
            for (const std::size_t other : candidates.takeCandidates()) {
                const std::vector<std::string>& theirs = folded[other];
                const std::unordered_set<std::string_view> equal(theirs.begin(), theirs.end());
                const auto tried = std::span(theirs).first(std::min(theirs.size(), mostTried));
                QStringList shared;
                for (std::size_t i = 0; i < own.size(); ++i) {
                    const std::string& claim = folded[skill][i];
                    const auto meets = [&](const std::string& their) { return globsMeet(claim, their); };
                    if (equal.contains(claim) || (i < mostTried && std::ranges::any_of(tried, meets)))
                        shared << excerpt(own[i]);
                }
                if (!shared.isEmpty())
                    note(other, skill, kind,
                         0.3 + 0.3 * static_cast<double>(shared.size()) /
                                   static_cast<double>(std::max(own.size(), theirs.size())))
                        .claims += shared;
            }
        }
    }

    const std::vector<SharedSkillReport>& reports_;
    QStringList terms_;
    std::map<std::pair<std::size_t, std::size_t>, Overlap> found_;
};

} // namespace

std::string_view overlapId(Overlap::Kind kind)
{
    return std::array{"copy", "near-copy", "description", "name", "triggers", "paths"}.at(
        static_cast<std::size_t>(kind));
}

QString describeOverlap(const Overlap& overlap, const LibraryReport& report)
{
    const QString description = toQString(report.skills()[overlap.first]->description);
    QStringList words;
    for (const auto& [at, length] : placesOfTerms(description, overlap.terms.mid(0, 4)))
        words << description.sliced(at, length).toLower();
    words.removeDuplicates();
    const std::array phrases{Tr::tr("the same body"),
                             Tr::tr("nearly the same body"),
                             words.isEmpty()
                                 ? Tr::tr("the same description")
                                 : Tr::tr("like descriptions (%1)").arg(words.mid(0, 4).join(", ")),
                             Tr::tr("the same name"),
                             Tr::tr("the same triggers"),
                             Tr::tr("overlapping paths")};
    QStringList parts;
    for (const Overlap::Kind kind : overlap.kinds)
        parts << phrases.at(static_cast<std::size_t>(kind));
    return joinedWithAnd(parts) +
           (overlap.claims.isEmpty() ? QString() : " (" + overlap.claims.mid(0, 4).join(", ") + ')');
}

std::vector<Overlap> findOverlaps(const LibraryReport& report)
{
    return OverlapFinder(report).run();
}

} // namespace skills
