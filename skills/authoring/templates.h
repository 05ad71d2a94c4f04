#pragma once

#include "skills/authoring/bundled_files.h"

namespace skills {

/// A folder whose files a new skill starts with.
struct SkillTemplate {
    std::string id;
    QString title;
    std::string folder; // on the disk, or among the program's resources
};

/// The built-in templates, then the team's: the folders in each `.skill-templates` at or above `near`.
/// A team's template hides a built-in one of the same name.
std::vector<SkillTemplate> findTemplates(const FileTree& tree, const std::string& near);

/// The template's files, with {{name}}, {{title}} and {{description}} filled in and both fields set. Throws
/// Failure.
std::vector<NewFile> fillTemplate(const FileTree& tree, const SkillTemplate& source, const std::string& name,
                                  const std::string& description);

} // namespace skills
