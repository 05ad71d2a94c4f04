#include "skills/analysis/library_report.h"

#include "skills/base/tr.h"
#include "skills/files/changes/boundary.h"

namespace skills {
namespace {

/// Folder by folder, so that `a/SKILL.md` comes before `a-b/SKILL.md` as `a` does before `a-b`.
bool pathComesFirst(std::string_view a, std::string_view b)
{
    const auto [x, y] = std::ranges::mismatch(a, b);
    const auto weight = [](char c) { return c == '/' ? 0 : static_cast<unsigned char>(c); };
    return y != b.end() && (x == a.end() || weight(*x) < weight(*y));
}

std::string_view pathOfReport(const SharedSkillReport& report)
{
    return report->skill.location.path;
}

std::optional<std::size_t> findReport(const std::vector<SharedSkillReport>& reports, std::string_view path)
{
    const auto found = std::ranges::lower_bound(reports, path, pathComesFirst, pathOfReport);
    if (found == reports.end() || pathOfReport(*found) != path)
        return std::nullopt;
    return static_cast<std::size_t>(found - reports.begin());
}

} // namespace

void sortByPath(std::vector<SharedSkillReport>& reports)
{
    std::ranges::sort(reports, pathComesFirst, pathOfReport);
}

std::optional<std::size_t> findOwner(const std::vector<SharedSkillReport>& reports, std::string_view path)
{
    std::optional<std::size_t> owner = findReport(reports, path);
    for (; !owner && parentOf(path) != path; path = parentOf(path))
        owner = findReport(reports, joinPath(parentOf(path), skillFileName));
    return owner;
}

LibraryReport::LibraryReport(const FileTree& tree, AnalysisRequest request,
                             std::vector<SharedSkillReport> reports, DiscoveryResult discovery)
    : reports_(std::move(reports))
{
    sortByPath(reports_);
    for (const SharedSkillReport& report : reports_)
        skills_.push_back(&report->skill);
    Layout layout{std::move(request), std::move(discovery), {}};
    for (const Agent* agent : layout.request.agents())
        layout.agentLayouts.push_back(layOutSkills(tree, *agent, skills_, layout.discovery));
    layout.policy = layout.request.policy(tree);
    layout_ = std::make_shared<const Layout>(std::move(layout));
    judgeLibrary();
}

LibraryReport LibraryReport::withSkills(const std::vector<SharedSkillReport>& changed) const
{
    LibraryReport next(layout_, reports_, skills_);
    for (const SharedSkillReport& report : changed) {
        if (const auto number = numberOf(pathOfReport(report))) {
            next.reports_[*number] = report;
            next.skills_[*number] = &report->skill;
        }
    }
    next.judgeLibrary();
    return next;
}

void LibraryReport::judgeLibrary()
{
    for (const AgentLayout& own : layout_->agentLayouts)
        rosters_.push_back(makeRoster(own, skills_));
    const auto& lint = request().lint;
    if (!lint)
        return;
    std::vector<const Roster*> targets;
    for (const Agent* agent : lint->targets.agents)
        targets.push_back(&roster(*agent));
    LibraryCheck check{skills_, targets, discovery(), *lint, {}};
    check.run();
    libraryFindings_ = std::move(check.findings);
    std::erase_if(libraryFindings_, [&](LibraryFinding& found) {
        if (!found.skill)
            return !applyPolicy(found.finding, *layout_->policy, {});
        return !applyPolicy(found.finding, *skills_[*found.skill]->location.policy,
                            reports_[*found.skill]->silences);
    });
    std::ranges::stable_sort(libraryFindings_, {}, &LibraryFinding::skill);
}

std::optional<std::size_t> LibraryReport::numberOf(std::string_view path) const
{
    return findReport(reports_, path);
}

std::vector<std::size_t> LibraryReport::numbersOf(const std::vector<std::string>& paths) const
{
    std::vector<std::size_t> numbers;
    for (const std::string& path : paths) {
        if (const auto number = numberOf(path))
            numbers.push_back(*number);
    }
    return numbers;
}

QStringList LibraryReport::pathsToWatch() const
{
    QStringList paths;
    for (const std::string& folder : discovery().folders)
        paths << toQString(folder);
    for (const auto& [path, policy] : discovery().policies)
        paths << toQString(path);
    for (const Skill* skill : skills_)
        paths << toQString(skill->location.path);
    return paths;
}

bool LibraryReport::isProjects(const SkillLocation& skill) const
{
    const auto& installation = request().installation;
    if (!installation || skill.scope.value_or(Scope::Project) == Scope::Project)
        return true;
    const std::string project = installation->workingFolder();
    if (project == installation->home)
        return skill.scope == Scope::Personal;
    // A plugin may be loaded straight from the project that it is written in.
    return skill.scope == Scope::Plugin && isWithin(skill.absoluteFile, project) &&
           !isWithin(installation->home, project) && !isInPluginCache(skill.realFile);
}

bool LibraryReport::isReadOnly(const SkillLocation& skill) const
{
    return !isProjects(skill) && skill.scope != Scope::Personal;
}

QString LibraryReport::whyEmpty() const
{
    if (!skills_.empty())
        return {};
    const auto named = [](const std::vector<std::string>& paths) {
        QStringList names;
        std::ranges::transform(paths, std::back_inserter(names), toQString);
        return shortList(names, 5).join(Tr::tr(", "));
    };
    const auto& installation = request().installation;
    QStringList sentences{installation
                              ? Tr::tr("No skill is installed for %1.").arg(toQString(installation->project))
                              : Tr::tr("There is no skill in “%1”.").arg(named(request().roots))};
    if (!discovery().ignored.empty())
        sentences << Tr::tr("Skills that the policy ignores: %1.").arg(named(discovery().ignored));
    if (!discovery().gitIgnored.empty())
        sentences << Tr::tr("What git ignores: %1.").arg(named(discovery().gitIgnored));
    return joinedSentences(sentences);
}

const Roster& LibraryReport::roster(const Agent& agent) const
{
    return *std::ranges::find(rosters_, &agent, &Roster::agent);
}

LibraryCost LibraryReport::cost(Roster roster, const BudgetSettings& settings) const
{
    std::vector<const SkillCost*> costs;
    for (const SharedSkillReport& report : reports_)
        costs.push_back(&report->cost({roster.agent, settings.tokenizer}));
    LibraryCost cost = costLibrary(std::move(roster), skills_, costs, settings);
    cost.isInstalled = request().installation.has_value();
    return cost;
}

std::span<const LibraryFinding> LibraryReport::libraryFindingsOf(std::optional<std::size_t> skill) const
{
    return {std::ranges::lower_bound(libraryFindings_, skill, {}, &LibraryFinding::skill),
            std::ranges::upper_bound(libraryFindings_, skill, {}, &LibraryFinding::skill)};
}

std::vector<Finding> LibraryReport::findingsOf(std::size_t skill) const
{
    std::vector<Finding> findings = reports_[skill]->findings;
    for (const LibraryFinding& found : libraryFindingsOf(skill))
        findings.push_back(found.finding);
    sortFindings(findings);
    return findings;
}

QString LibraryReport::whyNotLoaded(const Agent& agent, std::size_t skill) const
{
    const RosterEntry& entry = roster(agent).entries[skill];
    const SkillLocation& location = skills_[skill]->location;
    if (entry.state == RosterEntry::State::NotInstalled) {
        if (!agent.reads(location.kind))
            return Tr::tr("It does not read this kind of file.");
        return location.scope == Scope::Plugin ? Tr::tr("It does not have this plugin.")
                                               : Tr::tr("It does not look in this folder.");
    }
    if (entry.state == RosterEntry::State::SwitchedOff)
        return entry.placement.plugin.isEnabled ? Tr::tr("Its settings switch the skill off.")
                                                : Tr::tr("Its settings switch the plugin off.");
    std::vector<Finding> findings = findingsOf(skill);
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    const auto cause = std::ranges::find_if(
        findings, [&](const Finding& finding) { return holds(finding.agents, agent.id()); });
    return entry.isLost() && cause != findings.end() ? cause->message : QString();
}

FindingCounts LibraryReport::countsOf(std::size_t skill) const
{
    FindingCounts counts;
    for (const Finding& finding : reports_[skill]->findings)
        counts.add(finding);
    for (const LibraryFinding& found : libraryFindingsOf(skill))
        counts.add(found.finding);
    return counts;
}

FindingCounts LibraryReport::counts() const
{
    FindingCounts counts;
    for (const SharedSkillReport& report : reports_) {
        for (const Finding& finding : report->findings)
            counts.add(finding);
    }
    for (const LibraryFinding& found : libraryFindings_)
        counts.add(found.finding);
    return counts;
}

std::vector<Finding> LibraryReport::generalFindings() const
{
    std::vector<Finding> findings;
    for (const LibraryFinding& found : libraryFindingsOf(std::nullopt))
        findings.push_back(found.finding);
    return findings;
}

std::vector<Finding> LibraryReport::allFindings() const
{
    std::vector<Finding> findings = generalFindings();
    for (std::size_t skill = 0; skill < reports_.size(); ++skill)
        std::ranges::move(findingsOf(skill), std::back_inserter(findings));
    sortFindings(findings);
    return findings;
}

} // namespace skills
