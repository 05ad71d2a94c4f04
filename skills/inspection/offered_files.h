// What a model or another program may be given of a library.
#pragma once

#include "skills/inspection/shipped_files.h"

namespace skills {

/// Reads a bundled file or SKILL.md by its path within the skill. Refuses paths outside the skill, and files
/// that an archive would leave out. Throws Failure.
std::string readOfferedFile(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options = {});

/// Like `readOfferedFile`, but refuses a file that is not text.
std::string readOfferedText(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options = {});

/// A message that there is no skill `name`. It lists the known skills or, if there are many, the most
/// similar.
QString describeUnknownSkill(const QString& name, const QStringList& known);

} // namespace skills
