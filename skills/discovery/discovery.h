#pragma once

#include "skills/discovery/installed.h"
#include "skills/discovery/manifest_check.h"
#include "skills/discovery/skill_location.h"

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
    std::vector<AgentInstallation> installations; // in the view of installed skills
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

struct DiscoveryRequest {
    std::vector<std::string> roots;
    std::vector<std::string> untrusted; // absolute folders that get no policy
    /// What these agents find is reported too, wherever it lies.
    std::vector<AgentInstallation> installations;
};

/// Searches folders, or takes single files, and calls `found` for each skill as soon as it is known.
/// A folder reached twice is searched once, by its own path rather than a link's where both are met.
/// What git ignores is passed over, unless it is named or lies in an agent's own folder. The search ends
/// early when `found` returns false.
DiscoveryResult discoverSkills(const FileTree& tree, DiscoveryRequest request,
                               const std::function<bool(SkillLocation)>& found);

/// The one skill whose folder or file is `path`. Throws Failure if there is none.
SkillLocation locateSkill(const FileTree& tree, const std::string& path);

} // namespace skills
