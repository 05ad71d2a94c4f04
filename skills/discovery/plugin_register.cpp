#include "skills/discovery/plugin_register.h"

#include "skills/agents/agents.h"
#include "skills/agents/plugin_layout.h"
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
    for (Plugin& met : plugins) {
        // A marketplace says more of a plugin than its manifest, which the search meets later.
        if (met.marketplace.empty() && plugins_.contains(met.folder))
            continue;
        const std::string folder = met.folder;
        const Plugin& plugin = plugins_.emplace(folder, std::move(met))->second;
        commandPaths_.insert(plugin.commandPaths.begin(), plugin.commandPaths.end());
        // Files in the usual folder are meant as commands, also where the manifest passes it over.
        commandPaths_.insert(joinPath(folder, "commands"));
        for (const PluginPart& part : partsOf(tree_, plugin)) {
            for (const std::string& file : part.files)
                offers_.try_emplace(joinPath(part.folder, file), Offer{&plugin, part.folder});
        }
    }
}

const Plugin* PluginRegister::innermostAround(std::string_view path) const
{
    while (!plugins_.empty() && parentOf(path) != path) {
        path = parentOf(path);
        if (const auto [first, end] = plugins_.equal_range(path); first != end)
            return &first->second;
    }
    return nullptr;
}

void PluginRegister::assign(SkillLocation& skill) const
{
    const auto offer = offers_.find(skill.absoluteFile);
    const Plugin* plugin =
        offer != offers_.end() ? offer->second.plugin : innermostAround(skill.absoluteFile);
    if (plugin == nullptr)
        return;
    if (offer != offers_.end()) {
        skill.pluginSkillsFolder = offer->second.folder;
    } else {
        skill.omission = whyOmitted(tree_, *plugin, skill.absoluteFile);
        if (skill.omission == PluginOmission::None)
            return;
    }
    skill.plugin = plugin->name;
    skill.pluginFolder = plugin->folder;
    skill.marketplace = plugin->marketplace;
}

} // namespace skills
