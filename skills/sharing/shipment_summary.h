#pragma once

#include "skills/files/tree/new_file.h"
#include "skills/inspection/capabilities.h"
#include "skills/lint/finding.h"

namespace skills {

/// The capabilities and problems of a skill that is about to be installed. It covers every shipped file, and
/// ignores policies and silencing comments, since the skill's author controls both.
struct ShipmentSummary {
    std::vector<Capability> capabilities;
    std::vector<Finding> findings; // with paths from the skill's folder
    std::vector<std::string> unread;

    ShipmentSummary() = default;
    ShipmentSummary(const FileTree& tree, SkillLocation skill, const std::vector<NewFile>& files);

    /// What this has and `before` has not.
    ShipmentSummary without(const ShipmentSummary& before) const;

    // Indented lines, risks first. The list may be shortened, but never loses a risk.
    QStringList listCapabilities() const;
    /// Errors, warnings, every finding about a risk, and the files that cannot be read.
    QStringList listConcerns() const;
};

} // namespace skills
