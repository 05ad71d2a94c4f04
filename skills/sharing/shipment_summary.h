#pragma once

#include "skills/files/tree/new_file.h"
#include "skills/inspection/capabilities.h"
#include "skills/lint/finding.h"

namespace skills {

/// What the files of a skill that is about to be installed can do, and what is wrong with them. It covers
/// each of those files, and heeds no policy or silencing comment, since the skill's author controls both.
struct ShipmentSummary {
    std::vector<Capability> capabilities;
    std::vector<Finding> findings; // with paths from the skill's folder
    std::vector<std::string> unread;

    ShipmentSummary() = default;
    ShipmentSummary(const FileTree& tree, SkillLocation skill, const std::vector<NewFile>& files);

    /// What this has and `before` has not.
    ShipmentSummary without(const ShipmentSummary& before) const;

    // Indented lines, risks first. Only those that are no risk are ever cut short.
    QStringList listCapabilities() const;
    /// Errors, warnings, all about risks, and the files that cannot be read.
    QStringList listConcerns() const;
};

} // namespace skills
