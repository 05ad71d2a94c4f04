// What a model or another program may be given of a library.
#pragma once

#include "skills/inspection/shipped_files.h"

namespace skills {

/// A bundled file, or SKILL.md, by its path from the skill's folder. Nothing outside the skill is given, nor
/// what an archive would leave out. Throws Failure.
std::string readOfferedFile(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options = {});

/// The same, if it is text.
std::string readOfferedText(const FileTree& tree, const SkillLocation& skill, const QString& path,
                            const ShippingOptions& options = {});

/// Says that there is no skill `name`, and which there are or, of many, which are nearest.
QString describeUnknownSkill(const QString& name, const QStringList& known);

} // namespace skills
