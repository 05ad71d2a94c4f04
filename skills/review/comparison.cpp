#include "skills/review/comparison.h"

#include "skills/base/credentials.h"
#include "skills/base/hidden_text.h"
#include "skills/base/tr.h"
#include "skills/files/changes/change_diff.h"
#include "skills/formats/yaml/yaml_json.h"
#include "skills/lint/baseline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace skills {

namespace {

struct Side {
    const FileTree& tree;
    const LibraryReport& report;
    const LibraryCost& cost;
};

using Pairing = std::vector<std::pair<std::optional<std::size_t>, std::optional<std::size_t>>>;

double kinship(const SkillReport& before, const SkillReport& after)
{
    const double body = before.profile.body.likeness(after.profile.body);
    const bool isDescribedAlike =
        !before.skill.description.empty() && before.skill.description == after.skill.description;
    // Two short bodies can be the same by chance.
    return (before.profile.body.words < 12 ? body * 0.4 : body) +
           (before.skill.name == after.skill.name ? 0.5 : 0) + (isDescribedAlike ? 0.4 : 0);
}

Pairing pairSkills(const LibraryReport& before, const LibraryReport& after)
{
    std::vector<std::size_t> gone;
    for (std::size_t old = 0; old < before.skills().size(); ++old) {
        if (!after.numberOf(before.skills()[old]->location.path))
            gone.push_back(old);
    }
    Pairing pairs;
    std::vector<std::tuple<double, std::size_t, std::size_t>> moves;
    for (std::size_t now = 0; now < after.skills().size(); ++now) {
        if (pairs.emplace_back(before.numberOf(after.skills()[now]->location.path), now).first)
            continue;
        const auto score = [&](std::size_t old) {
            return kinship(*before.reports()[old], *after.reports()[now]);
        };
        if (const auto best = std::ranges::max_element(gone, {}, score);
            best != gone.end() && score(*best) >= 0.5)
            moves.emplace_back(-score(*best), now, *best);
    }
    std::ranges::sort(moves);
    for (const auto& [rank, now, old] : moves) {
        if (std::erase(gone, old) > 0)
            pairs[now].first = old;
    }
    for (const std::size_t old : gone)
        pairs.emplace_back(old, std::nullopt);
    return pairs;
}

QString safeToShow(std::string_view text)
{
    return toQString(withHiddenTextShown(masked(text)));
}

std::vector<FieldChange> fieldChanges(const SkillDocument& before, const SkillDocument& after)
{
    const auto spelt = [](const QJsonValue& value) {
        const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return safeToShow(value.isUndefined() ? ""
                          : value.isString()  ? value.toString().trimmed().toStdString()
                                              : list.sliced(1, list.size() - 2).toStdString());
    };
    const QJsonObject old = toJson(before.fields()).toObject();
    const QJsonObject now = toJson(after.fields()).toObject();
    QStringList keys = old.keys() + now.keys();
    keys.removeDuplicates();
    std::vector<FieldChange> changes;
    for (const QString& key : keys) {
        if (old[key] != now[key])
            changes.push_back({safeToShow(key.toStdString()), spelt(old[key]), spelt(now[key])});
    }
    return changes;
}

void describeEdits(SkillChange& change, const Side& before, const SkillProfile& old, const Side& after,
                   const SkillProfile& now)
{
    const SkillDocument oldText(before.tree.read(change.oldPath).bytes);
    const SkillDocument newText(after.tree.read(change.path).bytes);
    // Broken frontmatter has no fields to compare, so its lines go into the diff.
    const bool hasFields = !oldText.yaml().error && !newText.yaml().error;
    if (hasFields)
        change.fields = fieldChanges(oldText, newText);
    const auto compared = [&](const SkillDocument& document) {
        // Blank lines stand in for the fields, so that the diff's line numbers are those of the new file.
        const std::size_t above =
            hasFields ? countOf(Span{0, newText.frame().bodyBegin}.of(newText.text()), '\n') : 0;
        return std::string(above, '\n') +
               withHiddenTextShown(masked(hasFields ? document.body() : document.text()));
    };
    change.bodyDiff = hunksOf({.before = compared(oldText), .after = compared(newText)});
    for (const auto& [file, hash] : now.fileHashes) {
        if (!old.fileHashes.contains(file) || old.fileHashes.at(file) != hash)
            change.files << (old.fileHashes.contains(file) ? "~" : "+") + safeToShow(file);
    }
    for (const auto& [file, hash] : old.fileHashes) {
        if (!now.fileHashes.contains(file))
            change.files << '-' + safeToShow(file);
    }
}

std::optional<SkillChange> changeOf(const Side& before, std::optional<std::size_t> old, const Side& after,
                                    std::optional<std::size_t> now)
{
    static const SkillReport nothing;
    const SkillReport& was = old ? *before.report.reports()[*old] : nothing;
    const SkillReport& is = now ? *after.report.reports()[*now] : nothing;
    const Skill& named = now ? is.skill : was.skill;
    const bool hasMoved = was.skill.location.path != is.skill.location.path;
    const CostShare from = old ? before.cost.skills[*old] : CostShare{};
    const CostShare to = now ? after.cost.skills[*now] : CostShare{};
    if (!hasMoved && was.profile.mainHash == is.profile.mainHash &&
        was.profile.fileHashes == is.profile.fileHashes && from.index == to.index && from.full == to.full)
        return std::nullopt;

    using enum SkillChange::Status;
    SkillChange change{!old       ? Added
                       : !now     ? Removed
                       : hasMoved ? Renamed
                                  : Changed,
                       now,
                       named.name,
                       named.location.path,
                       was.skill.location.path,
                       {to.index - from.index, to.full - from.full, to.onDemand - from.onDemand}};
    change.gained = gainedCapabilities(was.profile.capabilities, is.profile.capabilities);
    if (old && now)
        describeEdits(change, before, was.profile, after, is.profile);
    return change;
}

void compareFindings(Comparison& comparison, const LibraryReport& before, const LibraryReport& after,
                     const Pairing& pairs)
{
    // A comment that the change brings must not hide a finding from the review of that change.
    const auto withSilenced = [](const LibraryReport& report, std::size_t skill) {
        std::vector<Finding> findings = report.findingsOf(skill);
        std::ranges::copy(report.reports()[skill]->silenced, std::back_inserter(findings));
        return findings;
    };
    std::vector<Finding> old = before.generalFindings();
    std::vector<Finding> now = after.generalFindings();
    for (const auto& [was, is] : pairs) {
        if (is)
            std::ranges::move(withSilenced(after, *is), std::back_inserter(now));
        if (!was)
            continue;
        const SkillLocation& from = before.skills()[*was]->location;
        const SkillLocation& to = is ? after.skills()[*is]->location : from;
        for (Finding& finding : withSilenced(before, *was)) {
            // A renamed skill's findings move with it.
            if (to.path != from.path)
                finding.path =
                    finding.path == from.path ? to.path : to.pathOf(pathBelow(finding.path, from.folder()));
            old.push_back(std::move(finding));
        }
    }
    sortFindings(now);
    const auto without = [](const std::vector<Finding>& findings, const std::vector<Finding>& known) {
        Baseline baseline("/");
        std::ranges::for_each(known, [&](const Finding& finding) { baseline.add(finding); });
        return baseline.newAmong(findings);
    };
    comparison.newFindings = without(now, old);
    // A problem that has only shrunk is not mended.
    for (Finding& finding : old)
        finding.amount = 0;
    comparison.mendedFindings = without(old, now);
    sortFindings(comparison.mendedFindings);
}

void findPushedOut(Comparison& comparison, const Side& before, const Side& after, const Pairing& pairs)
{
    for (const Agent* agent : after.report.request().agents()) {
        const bool isChosen = agent == after.cost.costing.agent;
        if (agent->facts().budgetUnit == nullptr || !(isChosen || agent->facts().isCheckedByDefault))
            continue;
        const auto viewOf = [&](const Side& side) {
            return isChosen ? AgentView(side.cost)
                            : AgentView(side.report.roster(*agent), side.report.skills(),
                                        {.tokenizer = agent->facts().tokenizer});
        };
        const AgentView was = viewOf(before);
        const AgentView is = viewOf(after);
        const auto fateIn = [](const AgentView& view, std::optional<std::size_t> skill) {
            const IndexEntry* entry = skill ? view.entryOf(*skill) : nullptr;
            return entry != nullptr ? std::optional(entry->fate) : std::nullopt;
        };
        for (const auto& [old, now] : pairs) {
            if (now && fateIn(was, old) && fateIn(is, now) > fateIn(was, old))
                comparison.pushedOut.push_back({agent, *now, is.describeState(*now)});
        }
    }
}

} // namespace

std::string_view SkillChange::statusId() const
{
    return std::array{"added", "removed", "changed", "renamed"}.at(static_cast<std::size_t>(status));
}

QString SkillChange::statusTitle() const
{
    return std::array{Tr::tr("added"), Tr::tr("removed"), Tr::tr("changed"), Tr::tr("renamed")}.at(
        static_cast<std::size_t>(status));
}

Comparison compare(const EarlierLibrary& earlier, const FileTree& tree, const LibraryReport& report,
                   const LibraryCost& cost)
{
    const LibraryReport& oldReport = earlier.report();
    const LibraryCost oldCost = oldReport.cost(oldReport.roster(*cost.costing.agent), cost.settings);
    const Side before{earlier.tree(), oldReport, oldCost};
    const Side after{tree, report, cost};

    Comparison comparison{
        earlier.base(),
        {},
        {cost.index - oldCost.index, cost.full - oldCost.full, cost.onDemand - oldCost.onDemand},
        cost.indexNeeded - oldCost.indexNeeded};
    const Pairing pairs = pairSkills(oldReport, report);
    for (const auto& [old, now] : pairs) {
        if (auto change = changeOf(before, old, after, now))
            comparison.changes.push_back(std::move(*change));
    }
    std::ranges::sort(comparison.changes, {}, &SkillChange::path);
    compareFindings(comparison, oldReport, report, pairs);
    findPushedOut(comparison, before, after, pairs);
    return comparison;
}

} // namespace skills
