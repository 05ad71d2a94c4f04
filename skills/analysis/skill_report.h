#pragma once

#include "skills/cost/skill_cost.h"
#include "skills/inspection/profile.h"
#include "skills/lint/silence.h"
#include "skills/lint/skill_check.h"

#include <QJsonValue>

namespace skills {

/// The parts of a report that a caller will show. Nothing else is computed.
struct AnalysisRequest {
    std::vector<std::string> roots;
    std::optional<Installation> installation; // with it, the scan finds the roots by itself
    std::optional<LintOptions> lint;
    std::vector<Costing> costings;
    std::vector<const Agent*> rosters; // beyond those of the targets and the costings
    bool keepsFrontmatter = false;
    bool makesProfiles = false;
    /// Absolute folders that are under review. Their policies and silencing comments do not count.
    std::vector<std::string> untrusted;
    bool searchesProject = false; // with an installation: for skills outside the agents' folders too

    /// That of the library as a whole: the one above its project or its first root.
    std::shared_ptr<const Policy> policy(const FileTree& tree) const;
    /// Every agent whose reading is needed, each once.
    std::vector<const Agent*> agents() const;
};

/// What is known of one skill by itself. Reports share it, and nobody changes it.
struct SkillReport {
    Skill skill;
    std::vector<Finding> findings;
    std::vector<SkillCost> costs;
    QJsonValue frontmatter;
    std::vector<Silence> silences;
    std::vector<Finding> silenced; // by those comments
    SkillProfile profile;

    /// `costing` must be one of the request's.
    const SkillCost& cost(Costing costing) const;
};

using SharedSkillReport = std::shared_ptr<const SkillReport>;

SharedSkillReport analyseSkill(const FileTree& tree, const SkillLocation& location,
                               const AnalysisRequest& request);

} // namespace skills
