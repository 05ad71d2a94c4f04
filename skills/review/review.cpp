#include "skills/review/review.h"

#include "skills/base/tr.h"
#include "skills/lint/baseline.h"
#include "skills/lint/rules.h"
#include "skills/review/treemap.h"

namespace skills {

Review::Review(const FileTree& tree, std::shared_ptr<const LibraryReport> library, LibraryCost libraryCost,
               const std::string& base)
    : report(std::move(library)), cost(std::move(libraryCost))
{
    if (!base.empty())
        compareWith(tree, base);
    overlaps = findOverlaps(*report);
}

void Review::compareWith(const FileTree& tree, const std::string& base)
{
    const EarlierLibrary earlier(base, *report);
    auto policyDiffs = earlier.policyDiffs(tree, *report);
    std::vector<Finding> policyMistakes;
    if (!policyDiffs.empty()) {
        Baseline known("/");
        for (const Finding& finding : earlier.report().generalFindings())
            known.add(finding);
        std::ranges::copy_if(known.newAmong(report->generalFindings()), std::back_inserter(policyMistakes),
                             [](const Finding& finding) { return finding.rule->id.starts_with("policy-"); });
        report = std::make_shared<const LibraryReport>(earlier.judge(tree, report->request()));
        cost = report->cost(report->roster(*cost.costing.agent), cost.settings);
    }
    Comparison found = compare(earlier, tree, *report, cost);
    found.policyDiffs = std::move(policyDiffs);
    std::ranges::move(policyMistakes, std::back_inserter(found.newFindings));
    comparison = std::move(found);
}

void Review::readHistory(const IsWanted& isWanted)
{
    std::vector<std::string> paths;
    for (const Skill* own : report->skills())
        paths.emplace_back(own->location.ownsFolder ? parentOf(own->location.realFile)
                                                    : own->location.realFile);
    history = findLastChanges(paths, isWanted);
}

std::vector<const Agent*> Review::agents() const
{
    return report->request().lint.value_or(LintOptions{}).targets.agents;
}

bool Review::isLost(std::size_t number) const
{
    const LintOptions lint = report->request().lint.value_or(LintOptions{});
    const SkillLocation& location = skill(number).location;
    return std::ranges::any_of(lint.targets.agents, [&](const Agent* agent) {
        const RosterEntry& entry = report->roster(*agent).entries[number];
        return entry.isLost() && lint.concerns(*agent, location) && !lint.isAdvisory(*agent, location);
    });
}

std::size_t Review::lostCount() const
{
    std::size_t lost = 0;
    for (std::size_t number = 0; number < cost.skills.size(); ++number)
        lost += isLost(number) ? 1 : 0;
    return lost;
}

std::vector<Review::Risk> Review::risksOf(std::size_t number) const
{
    std::vector<Risk> risks;
    for (const Capability& capability : profile(number).capabilities) {
        if (capability.standsOut)
            risks.push_back({capability.path, capability.line, capability.describe()});
    }
    for (const Finding& finding : report->reports()[number]->findings) {
        if (isRisk(*finding.rule) && finding.position != Position{})
            risks.push_back({finding.path, finding.position.line, finding.message});
    }
    return risks;
}

Review::CostMap Review::costMap(const QRectF& area,
                                const std::function<bool(std::size_t number)>& isShown) const
{
    CostMap map;
    for (std::size_t number = 0; number < cost.skills.size(); ++number) {
        if (cost.skills[number].full > 0 && (!isShown || isShown(number)))
            map.emplace_back(number, QRectF());
    }
    const auto sizeOf = [&](const auto& entry) { return static_cast<double>(cost.skills[entry.first].full); };
    std::ranges::stable_sort(map, std::greater(), sizeOf);
    std::vector<double> sizes(map.size());
    std::ranges::transform(map, sizes.begin(), sizeOf);
    for (std::size_t place = 0; const QRectF& box : layOutTreemap(sizes, area))
        map[place++].second = box;
    return map;
}

QStringList Review::notCovered() const
{
    QStringList sentences;
    const auto add = [&](const QString& pattern, const std::vector<std::string>& items) {
        constexpr std::size_t mostNamed = 5;
        QStringList names;
        for (const std::string& item : std::span(items).first(std::min(items.size(), mostNamed)))
            names << excerpt(item, 200);
        if (items.size() > mostNamed)
            names << Tr::tr("%1 more").arg(grouped(items.size() - mostNamed));
        if (!items.empty())
            sentences << pattern.arg(joinedWithAnd(names));
    };
    std::vector<std::string> silenced;
    std::vector<std::string> unread;
    std::vector<std::string> skipped;
    std::vector<std::string> gitIgnored = report->discovery().gitIgnored;
    for (const SharedSkillReport& own : report->reports()) {
        std::ranges::copy(own->skill.location.skippedFolders, std::back_inserter(skipped));
        for (const std::string& name : own->skill.location.gitIgnored)
            gitIgnored.push_back(own->skill.location.pathOf(name));
        for (const Silence& silence : own->silences)
            silenced.push_back(silence.path + ':' + std::to_string(silence.line) + " (" + silence.rule + ')');
        for (std::size_t i = 0; i < own->skill.location.files.size(); ++i) {
            if (!own->profile.isText[i])
                unread.push_back(own->skill.location.pathOf(own->skill.location.files[i]));
        }
    }
    const ManifestNotes& notes = report->discovery().manifests;
    add(Tr::tr("Plugins that lie elsewhere: %1."), notes.remotePlugins);
    add(Tr::tr("Plugins' subagents: %1."), notes.subagentFolders);
    add(Tr::tr("Plugins' hooks: %1."), notes.hookFiles);
    add(Tr::tr("Plugins' MCP servers: %1."), notes.serverFiles);
    add(Tr::tr("Bundled files that are not text: %1."), unread);
    add(Tr::tr("Bundled folders that are not searched: %1."), skipped);
    add(Tr::tr("What git ignores: %1."), gitIgnored);
    add(Tr::tr("Skills that the policy ignores: %1."), report->discovery().ignored);
    add(Tr::tr("Findings silenced by a comment: %1."), silenced);
    return sentences << Tr::tr(
               "This review matches patterns. It does not follow what scripts or instructions do, nor read "
               "remote plugins, subagents or plugins' hooks. It is an aid, and no proof of safety.");
}

} // namespace skills
