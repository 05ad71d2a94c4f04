#include "skills/discovery/plugin_register.h"

#include "skills/agents/agents.h"
#include "skills/base/text.h"

namespace skills {

std::string_view PluginRegister::commandsFolderOf(std::string_view path) const
{
    for (const std::string& own : agentsFolders(SkillKind::Command)) {
        if (const std::size_t at = path.rfind(own);
            at != std::string_view::npos && isWithin(path, path.substr(0, at + own.size())))
            return path.substr(0, at + own.size());
    }
    std::string_view shortest;
    for (; !commandPaths_.empty() && parentOf(path) != path; path = parentOf(path))
        shortest = commandPaths_.contains(path) ? path : shortest;
    return shortest;
}

void PluginRegister::add(std::vector<Plugin> plugins)
{
    for (Plugin& plugin : plugins) {
        commandPaths_.insert(plugin.commandPaths.begin(), plugin.commandPaths.end());
        pluginsByFolder_.emplace(plugin.folder, plugins_.size());
        plugins_.push_back(std::move(plugin));
    }
}

// Several plugins of a marketplace may share one folder; then the one that lists the skill has it.
void PluginRegister::assign(SkillLocation& skill) const
{
    const std::string_view folder = parentOf(skill.absoluteFile);
    bool wasListed = false;
    std::map<std::size_t, const Plugin*> around; // in the order in which they were read
    for (std::string_view above = skill.absoluteFile; parentOf(above) != above;) {
        for (auto [found, end] = pluginsByFolder_.equal_range(above = parentOf(above)); found != end; ++found)
            around[found->second] = &plugins_[found->second];
    }
    for (const auto& [number, found] : around) {
        const Plugin& plugin = *found;
        const bool isListed =
            holds(plugin.skillFolders, folder) || holds(plugin.commandPaths, skill.absoluteFile);
        const auto holdsCommand = [&](const std::string& path) { return isWithin(skill.absoluteFile, path); };
        const bool isOffered = skill.kind == SkillKind::Command
                                   ? std::ranges::any_of(plugin.commandPaths, holdsCommand)
                                   : holds(plugin.skillFolders, parentOf(folder));
        if (!isListed && (!isOffered || wasListed))
            continue;
        wasListed = isListed;
        skill.plugin = plugin.name;
        skill.pluginFolder = plugin.folder;
        if (!plugin.marketplace.empty())
            skill.marketplace = plugin.marketplace;
    }
}

} // namespace skills
