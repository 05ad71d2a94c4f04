#pragma once

#include "skills/discovery/skill_location.h"

#include <map>
#include <set>

namespace skills {

/// The plugins that a search has met, and which files are theirs.
class PluginRegister {
public:
    explicit PluginRegister(const FileTree& tree) : tree_(tree) {}

    void add(std::vector<Plugin> plugins);
    void addCommandsFolder(const std::string& folder) { commandPaths_.insert(folder); }
    /// The commands folder, or the single listed command, that `path` lies in; empty if none.
    std::string_view commandsFolderOf(std::string_view path) const;
    /// Fills in the skill's plugin and marketplace, and why that plugin does not load it.
    void assign(SkillLocation& skill) const;

private:
    struct Offer {
        const Plugin* plugin;
        std::string folder;
    };

    const Plugin* innermostAround(std::string_view path) const;

    const FileTree& tree_;
    std::multimap<std::string, Plugin, std::less<>> plugins_; // by folder
    std::map<std::string, Offer> offers_;                     // by file; the first plugin to offer it has it
    std::set<std::string, std::less<>> commandPaths_;
};

} // namespace skills
