#pragma once

#include "skills/files/changes/proposal.h"
#include "skills/files/git/git_ignore.h"

#include <functional>

namespace skills {

/// The repository that holds a real path, unless that is the home folder, which is nobody's project.
std::string projectRepositoryOf(const FileTree& tree, const std::string& path);

/// The skill's repository or, outside one, its skills folder. `skill` is the real path of its folder or of
/// its one file. Outside a repository, a wider `library` that the user has opened takes the skills folder's
/// place.
Boundary boundaryOf(const FileTree& tree, const std::string& skill, const std::string& library = {});

/// Whether a real path lies among an agent's copies of installed plugins, which its next update would
/// overwrite.
bool isInPluginCache(std::string_view path);

/// Holds paths against the boundaries and targets of a change set.
class BoundaryGuard {
public:
    BoundaryGuard(const FileTree& tree, const ChangeSet& changes);

    /// A sentence; empty if the step may be made.
    QString whyRefused(const Change& step);

    /// Visits each file and link under a real folder that a step may change, without following links.
    void forEachFile(const std::string& folder,
                     const std::function<void(const std::string& path, const FileEntry& entry)>& visit);

private:
    QString whyRefused(const std::string& path, bool followsLink);
    bool isNamed(std::string_view real) const;

    const FileTree& tree_;
    GitIgnore ignore_;
    std::set<std::string, std::less<>> roots_;
    std::set<std::string, std::less<>> skills_;
    std::set<std::string, std::less<>> targets_;
};

/// For a change to many skills: leaves out the steps that would be refused, and says so in the remark.
Proposal withinBoundaries(const FileTree& tree, const Proposal& proposal);

} // namespace skills
