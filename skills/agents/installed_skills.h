#pragma once

#include "skills/agents/folder_search.h"
#include "skills/agents/installation.h"
#include "skills/agents/plugins.h"

namespace skills {

/// A plugin, extension or package, as one agent has installed it.
struct InstalledPlugin {
    std::string name;   // empty for none
    std::string id;     // by which the agent's settings switch it
    std::string folder; // absolute
    bool isEnabled = true;
};

/// A folder in which an agent looks on this machine.
struct SkillsRoot {
    std::string path; // absolute, as the agent spells it
    Scope scope = Scope::Project;
    SkillKind kind = SkillKind::Skill;
    SearchRules search;
    InstalledPlugin plugin;
    std::string_view source; // the agent's own word for such a folder, where the scope says too little
};

/// A file that an agent finds. Whether it then loads depends on what it holds.
struct FoundSkill {
    std::size_t root = 0;
    std::string file;       // below the root
    std::string folderName; // what it is called if its fields give no name
};

/// All that one agent finds on this machine.
struct InstalledSkills {
    std::vector<SkillsRoot> roots;
    std::vector<FoundSkill> skills; // of two with one name, the earlier wins
    /// Where it unpacks its built-in skills, which belong to no library. Links are resolved.
    std::vector<std::string> builtInFolders;
    std::vector<Plugin> plugins; // those whose layout tells why a skill that they hold is not found

    /// Adds a folder, if it exists, and what its rules find there.
    void search(const FileTree& tree, SkillsRoot root);
    /// Adds a folder, and these files of it alone.
    void add(SkillsRoot root, const std::vector<std::string>& files);
    /// Keeps only the first of the paths that lead to one file.
    void removeRepeats(const FileTree& tree);

    std::string pathOf(const FoundSkill& skill) const { return joinPath(roots[skill.root].path, skill.file); }
};

/// Where a skill stands in an agent's eyes. One that lies in none of the agent's folders is placed as if its
/// folder had been installed.
struct Placement {
    using Fault = SearchFault;

    Fault fault = Fault::None;
    std::string skillsFolder; // absolute
    std::string file;         // below it
    std::string folderName;
    std::optional<std::size_t> rank; // of the agent's own folder that holds it
    std::size_t order = SIZE_MAX;    // among the skills that the agent really finds
    SkillKind kind = SkillKind::Skill;
    Scope scope = Scope::Project;
    InstalledPlugin plugin;  // its id is empty where the plugin only lies in a library
    std::string realFile;    // with the links in its folders resolved
    std::string_view source; // that of its root

    std::string path() const { return joinPath(skillsFolder, file); }
    /// Of two with one name, the lower wins.
    auto precedence() const { return std::tuple(order, rank.value_or(SIZE_MAX), kind == SkillKind::Command); }
    bool isInPlugin() const { return !plugin.name.empty(); }
};

} // namespace skills
