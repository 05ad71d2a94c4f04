#pragma once

#include "skills/library/manifest_check.h"
#include "skills/library/skill_location.h"

#include <functional>

namespace skills {

/// A second way to a folder that was searched already.
struct FolderAlias {
    std::string absolute;
    std::string real;
};

struct UnsearchedFolder {
    std::string path;
    QString reason; // a clause
};

struct DiscoveryResult {
    std::vector<FolderAlias> aliases;
    std::vector<UnsearchedFolder> unsearched;
    std::vector<FileProblem> manifestProblems;
    ManifestNotes manifests;
    std::vector<std::pair<std::string, std::shared_ptr<const Policy>>>
        policies;                        // each with its path as reached
    std::vector<std::string> ignored;    // the skills that a policy leaves out
    std::vector<std::string> gitIgnored; // the folders above skills that were passed over
    std::vector<std::string> folders;    // all that were listed
};

/// Searches folders, or takes single files, and calls `found` for each skill as soon as it is known.
/// A folder reached twice is searched once, by its own path rather than a link's where both are met.
/// What git ignores is passed over, unless it is named or lies in an agent's own folder. The `untrusted`
/// folders get no policy. The search ends early when `found` returns false.
DiscoveryResult discoverSkills(const FileTree& tree, const std::vector<std::string>& roots,
                               const std::function<bool(SkillLocation)>& found,
                               const std::vector<std::string>& untrusted = {});

/// The one skill whose folder or file is `path`. Throws Failure if there is none.
SkillLocation locateSkill(const FileTree& tree, const std::string& path);

} // namespace skills
