#pragma once

#include "skills/discovery/skill_location.h"
#include "skills/files/changes/boundary.h"

namespace skills {

/// For a change that the user has asked for in this very skill.
inline Boundary boundaryOf(const FileTree& tree, const SkillLocation& skill)
{
    return boundaryOf(tree, skill.realPlace(), skill.realRoot);
}

/// For a change to a whole library. A skill that is only linked into its repository is another project's, and
/// lies outside.
inline Boundary boundaryInLibrary(const FileTree& tree, const SkillLocation& skill)
{
    const std::string repository =
        isWithin(skill.realFile, skill.realRoot) ? "" : projectRepositoryOf(tree, skill.realRoot);
    if (!repository.empty() && !isWithin(skill.realFile, repository))
        return {repository, skill.realRoot};
    return boundaryOf(tree, skill);
}

} // namespace skills
