#pragma once

#include "skills/analysis/skill_report.h"
#include "skills/cost/library_cost.h"
#include "skills/lint/library_check.h"

namespace skills {

void sortByPath(std::vector<SharedSkillReport>& reports);
/// The place, among sorted reports, of the skill whose main or bundled file this is.
std::optional<std::size_t> findOwner(const std::vector<SharedSkillReport>& reports, std::string_view path);

/// Everything that is known of a library. Each page, command and export only presents this.
class LibraryReport {
public:
    LibraryReport(const FileTree& tree, AnalysisRequest request, std::vector<SharedSkillReport> reports,
                  DiscoveryResult discovery);

    /// The same library after some skills' files were edited.
    LibraryReport withSkills(const std::vector<SharedSkillReport>& changed) const;

    const AnalysisRequest& request() const { return layout_->request; }
    const Policy& policy() const { return *layout_->policy; }
    const DiscoveryResult& discovery() const { return layout_->discovery; }

    /// Sorted by path. A skill's number is its place here.
    const std::vector<SharedSkillReport>& reports() const { return reports_; }
    std::span<const Skill* const> skills() const { return skills_; }
    std::optional<std::size_t> numberOf(std::string_view path) const;
    /// Of those that are here.
    std::vector<std::size_t> numbersOf(const std::vector<std::string>& paths) const;

    /// The folders, policies and main files in which a change would change this report.
    QStringList pathsToWatch() const;

    /// False for the personal, managed and plugin skills that only join a project when it is shown as
    /// installed.
    bool isProjects(const SkillLocation& skill) const;
    /// Whether it is an agent's copy of a plugin, or an administrator's skill, which nobody should edit here.
    bool isReadOnly(const SkillLocation& skill) const;

    /// Why there is nothing to judge, as sentences; empty if there are skills.
    QString whyEmpty() const;

    /// `agent` must be one of the request's.
    const Roster& roster(const Agent& agent) const;
    LibraryCost cost(Roster roster, const BudgetSettings& settings) const;

    /// Why the agent does not load a skill, as a sentence, where a finding tells; otherwise empty.
    QString whyNotLoaded(const Agent& agent, std::size_t skill) const;

    /// One skill's own findings together with the library-wide ones about it, sorted.
    std::vector<Finding> findingsOf(std::size_t skill) const;
    FindingCounts countsOf(std::size_t skill) const;
    FindingCounts counts() const;
    /// Those that belong to no skill.
    std::vector<Finding> generalFindings() const;
    std::vector<Finding> allFindings() const;

private:
    /// What edits cannot change.
    struct Layout {
        AnalysisRequest request;
        DiscoveryResult discovery;
        std::vector<AgentLayout> agentLayouts;
        std::shared_ptr<const Policy> policy;
    };

    LibraryReport(std::shared_ptr<const Layout> layout, std::vector<SharedSkillReport> reports,
                  std::vector<const Skill*> skills)
        : layout_(std::move(layout)), reports_(std::move(reports)), skills_(std::move(skills))
    {
    }

    void judgeLibrary();
    std::span<const LibraryFinding> libraryFindingsOf(std::optional<std::size_t> skill) const;

    std::shared_ptr<const Layout> layout_;
    std::vector<SharedSkillReport> reports_;
    std::vector<const Skill*> skills_;
    std::vector<Roster> rosters_;
    std::vector<LibraryFinding> libraryFindings_; // sorted by skill
};

} // namespace skills
