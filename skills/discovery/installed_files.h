#pragma once

#include "skills/discovery/installed.h"
#include "skills/discovery/skill_location.h"

#include <deque>
#include <unordered_map>

namespace skills {

/// The files that several agents find, by their real paths, to hold a search against.
class InstalledFiles {
public:
    struct File {
        std::string path; // as the agent has it
        std::string real;
        std::string folderName;
        const SkillsRoot* root;
        int occurrence; // 2 for the second path by which one agent has it
    };

    /// `agents` must outlast it.
    InstalledFiles(const FileTree& tree, const std::vector<AgentInstallation>& agents);

    std::vector<const File*> files() const;
    std::vector<std::string> commandsFolders() const;
    bool holdsBuiltIns(const std::string& realFolder) const { return holds(builtInFolders_, realFolder); }
    /// Fills in whose it is, and what kind of file the agents take it for.
    void describe(SkillLocation& skill) const;

private:
    std::deque<File> files_;
    std::unordered_map<std::string_view, const File*> byReal_;
    std::vector<const SkillsRoot*> roots_;
    std::vector<std::string> builtInFolders_;
};

/// A file's path with the links in its folders resolved, as `SkillLocation::realFile` has it.
std::string realFileOf(const FileTree& tree, const std::string& path);

} // namespace skills
