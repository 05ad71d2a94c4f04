#pragma once

#include "skills/authoring/bundled_files.h"
#include "skills/lint/finding.h"

namespace skills {

/// A skill's files as they are shipped, sorted and relative to its folder. A link within the library becomes
/// a copy.
struct Shipment {
    std::vector<NewFile> files;
    QStringList leftOut;
};

enum class Evals { Kept, LeftOut };

/// Leaves out version control, caches and .env files. Throws Failure, also for a link that leaves the
/// library.
Shipment gatherShipment(const FileTree& tree, const SkillLocation& skill, Evals evals);

/// The files as an archive holds them: in a folder named as the skill's.
std::vector<NewFile> underOneFolder(std::vector<NewFile> files, const SkillLocation& skill);

/// Sentences on what an archive will lack. `uses` are the names of the skills that this one uses.
QStringList describeOmissions(const Shipment& shipment, const QStringList& uses);

/// The errors and warnings that the skill gets for claude-upload.
std::vector<Finding> uploadFindings(const FileTree& tree, const SkillLocation& skill);

} // namespace skills
