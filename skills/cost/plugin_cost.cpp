#include "skills/cost/plugin_cost.h"

namespace skills {

std::vector<PluginCost> costByPlugin(const LibraryCost& cost, std::span<const Skill* const> skills)
{
    std::map<std::string_view, PluginCost> byName;
    for (std::size_t i = 0; i < skills.size(); ++i) {
        const std::string& name = skills[i]->location.plugin;
        if (name.empty() || cost.roster.entries[i].state == RosterEntry::State::NotInstalled)
            continue;
        PluginCost& plugin = byName.try_emplace(name, PluginCost{name}).first->second;
        plugin.skills.push_back(i);
        plugin.share.index += cost.skills[i].index;
        plugin.share.full += cost.skills[i].full;
        plugin.share.onDemand += cost.skills[i].onDemand;
    }
    std::vector<PluginCost> plugins;
    for (auto& [name, plugin] : byName)
        plugins.push_back(std::move(plugin));
    return plugins;
}

} // namespace skills
