#pragma once

#include "skills/discovery/skill.h"
#include "skills/lint/defect.h"
#include "skills/lint/edit_trail.h"
#include "skills/lint/finding.h"
#include "skills/lint/harm.h"
#include "skills/lint/lint_options.h"
#include "skills/lint/refused_fields.h"

namespace skills {

/// What a rule sees of one skill, and where it reports. Rules see the file with its defects repaired, so
/// that one slip in the frontmatter neither hides other findings nor causes them.
class SkillCheck {
public:
    SkillCheck(SkillFiles& files, const Skill& skill, const LintOptions& options);

    /// Reports the defects, then runs every rule.
    std::vector<Finding> run();

    const SkillDocument& document() const { return repaired_ ? *repaired_ : files_.document(); }
    const YamlNode& fields() const { return document().fields(); }
    const SkillLocation& location() const { return files_.location(); }
    SkillFiles& files() { return files_; }
    const LintOptions& options() const { return options_; }
    bool isAdvisory(const Agent& agent) const { return options_.isAdvisory(agent, location()); }
    /// The targets that read this kind of file, each with its reading of `document()`.
    const std::vector<std::pair<const Agent*, Reading>>& readings() const { return readings_; }
    /// The validators among the targets, as the harm of a rule that they enforce.
    Harm refusal() const;

    /// The fields for which a target skips the skill even with its defects repaired.
    RefusedFields& refusedFields() { return refusedFields_; }

    /// Each returns the finding for further details; it is valid until the next report.
    Finding& report(const Rule& rule, Span span, const QString& message);
    Finding& reportField(const Rule& rule, const YamlEntry& entry, const QString& message);
    Finding& reportIn(const std::string& bundledFile, const Rule& rule, Span span, const QString& message);
    /// Whether further findings of this rule would go unlisted, so that the search for them can stop.
    bool hasHadEnough(const Rule& rule) const;

private:
    void runRules();
    void reportDefects();
    Harm harmOf(const Defect& defect, std::size_t number);
    std::vector<std::pair<const Agent*, Reading>> readingsOf(const SkillDocument& document);
    void locateFindings(std::size_t firstOfRules);

    SkillFiles& files_;
    const Skill& skill_;
    const LintOptions& options_;
    EditTrail trail_;
    std::optional<SkillDocument> repaired_;
    std::vector<std::string> madeUpFields_;
    std::vector<std::pair<const Agent*, Reading>> readings_;
    RefusedFields refusedFields_;
    std::vector<Finding> findings_;
    std::map<const Rule*, std::size_t> reported_;
    Finding unlisted_; // takes the details of a finding past the limit
};

} // namespace skills
