#pragma once

#include "skills/discovery/roster.h"
#include "skills/lint/skill_check.h"

namespace skills {

/// A finding that needs the whole library to be made. Most still belong to one skill.
struct LibraryFinding {
    Finding finding;
    std::optional<std::size_t> skill;
};

/// What a library-wide rule sees, and where it reports.
struct LibraryCheck {
    std::span<const Skill* const> skills;
    std::span<const Roster* const> rosters; // one for each target
    const DiscoveryResult& discovery;
    const LintOptions& options;
    std::vector<LibraryFinding> findings;

    /// The finding is valid until the next report.
    Finding& report(const Rule& rule, std::size_t skill, const QString& message);
    Finding& reportAt(const Rule& rule, const std::string& path, const QString& message);

    bool concerns(const Agent& agent, std::size_t skill) const
    {
        return options.concerns(agent, skills[skill]->location);
    }
    /// Without a skill, whether the agent is advisory for the whole library.
    bool isAdvisory(const Agent& agent, std::optional<std::size_t> skill) const;

    void run();
};

} // namespace skills
