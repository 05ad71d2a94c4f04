#pragma once

#include "skills/discovery/skill_files.h"

namespace skills {

/// Something that a skill can do or needs, at the first place that shows it.
struct Capability {
    enum class Kind { Tool, Hook, LoadCommand, Script, McpServer, Package, Variable, Host, OutsideLink };

    Kind kind;
    std::string what;
    std::string path;
    int line = 1;
    bool standsOut = false;

    std::string_view kindId() const;
    /// "Pre-approves Bash: any shell command, without asking".
    QString describe() const;
};

/// Sorted by kind.
std::vector<Capability> findCapabilities(SkillFiles& files);

/// Those of `now` that `before` lacks.
std::vector<Capability> gainedCapabilities(const std::vector<Capability>& before,
                                           const std::vector<Capability>& now);

} // namespace skills
