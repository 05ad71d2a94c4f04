#pragma once

#include "skills/agents/plugins.h"
#include "skills/discovery/skill_location.h"

#include <map>
#include <set>

namespace skills {

/// The plugins that a search has met, and which files are theirs.
class PluginRegister {
public:
    void add(std::vector<Plugin> plugins);
    void addCommandsFolder(const std::string& folder) { commandPaths_.insert(folder); }
    /// The commands folder, or the single listed command, that `path` lies in; empty if none.
    std::string_view commandsFolderOf(std::string_view path) const;
    /// Fills in the skill's plugin and marketplace.
    void assign(SkillLocation& skill) const;

private:
    std::vector<Plugin> plugins_;
    std::multimap<std::string, std::size_t, std::less<>> pluginsByFolder_;
    std::set<std::string, std::less<>> commandPaths_;
};

} // namespace skills
