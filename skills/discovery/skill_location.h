#pragma once

#include "skills/agents/plugins.h"
#include "skills/policy/policy.h"

namespace skills {

/// Holds a team's templates, which are not skills themselves.
inline constexpr std::string_view templatesFolderName = ".skill-templates";

/// Where a skill lies, and what lies with it. Paths are as reached from the folder that was opened.
struct SkillLocation {
    using Kind = SkillKind;

    Kind kind = Kind::Skill;
    std::string path; // the file
    std::string absoluteFile;
    std::string realFile; // with the links in its folder's path resolved
    std::string root;     // the opened path that led here
    std::string realRoot;
    std::string folderName; // the name that it goes by where the frontmatter does not count
    std::string parentPath; // the file of the skill that this one lies inside
    std::string plugin;
    std::string pluginFolder;       // absolute
    std::string pluginSkillsFolder; // absolute: the folder through which the plugin offers it
    PluginOmission omission = PluginOmission::None;
    std::string marketplace;
    std::optional<Scope> scope; // where it is installed, in the view of installed skills
    bool isLink = false;
    bool ownsFolder = true;

    std::vector<std::string> files;          // bundled, relative to the folder, sorted
    std::vector<std::string> unreadFiles;    // those that are pipes, dead links, or links out of the library
    std::vector<std::string> skippedFolders; // such as node_modules
    std::vector<std::string> gitIgnored;     // files and folders in it, relative to the folder
    bool hasTooManyFiles = false;
    std::shared_ptr<const Policy> policy; // never null once the skill is found

    // Of the agents that are advisory by default. A scan of a library fills these in.
    std::vector<const Agent*> agentsInUse;     // the project or the user has a folder of their own
    std::vector<const Agent*> agentsElsewhere; // they do not read the agents' folder that the skill lies in

    std::string_view folder() const { return parentOf(path); }
    std::string pathOf(std::string_view file) const { return joinPath(folder(), file); }
    bool bundles(std::string_view file) const { return std::binary_search(files.begin(), files.end(), file); }
    /// Its folder, or its one file, with the links above resolved.
    std::string realPlace() const { return ownsFolder ? std::string(parentOf(realFile)) : realFile; }
    /// Whether a real path lies neither in the library nor in the skill.
    bool isOutside(std::string_view real) const
    {
        return !isWithin(real, realRoot) && !isWithin(real, parentOf(realFile));
    }
    /// Where it comes from, such as "The plugin kit"; empty for a plain skill of a library.
    QString describeScope() const;
    const KindFacts& facts() const { return factsOf(kind); }
};

} // namespace skills
