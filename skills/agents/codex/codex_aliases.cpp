#include "skills/agents/codex/codex_aliases.h"

#include "skills/agents/codex/codex_budget.h"
#include "skills/agents/codex/codex_plugins.h"

namespace skills {
namespace {

/// Empty for a folder outside the plugins' cache.
std::string_view cachedPluginOf(std::string_view folder)
{
    const std::string_view marketplace = marketplaceCacheOf(folder);
    return marketplace.empty() ? marketplace : folder.substr(0, folder.find('/', marketplace.size() + 1));
}

} // namespace

CodexAliases::CodexAliases(const std::vector<std::string>& folderOfEachSkill)
{
    std::map<std::string_view, int> skillsOfPlugin;
    for (const std::string& folder : folderOfEachSkill)
        ++skillsOfPlugin[cachedPluginOf(folder)];
    for (const std::string& folder : folderOfEachSkill) {
        // The plugins that list a single skill share their marketplace's alias.
        const std::string_view plugin = cachedPluginOf(folder);
        const bool isAlone = !plugin.empty() && skillsOfPlugin[plugin] == 1;
        const std::string_view named = isAlone ? marketplaceCacheOf(folder) : folder;
        if (!holds(folders_, named))
            folders_.emplace_back(named);
    }
}

std::string CodexAliases::shorten(const std::string& path) const
{
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < folders_.size(); ++i) {
        if (isWithin(path, folders_[i]) && (!nearest || folders_[i].size() > folders_[*nearest].size()))
            nearest = i;
    }
    return nearest ? joinPath('r' + std::to_string(*nearest), pathBelow(path, folders_[*nearest])) : path;
}

// Codex charges only what the table makes its wrapper longer than the one that it has for whole paths.
std::int64_t CodexAliases::cost(bool withDescriptions) const
{
    const std::size_t wrapperForWholePaths = withDescriptions ? 451 : 437;
    const std::size_t wrapperForAliases = withDescriptions ? 310 : 296;
    constexpr std::string_view frame = "- `r` = ``\n";
    std::size_t bytes = wrapperForAliases;
    for (std::size_t i = 0; i < folders_.size(); ++i)
        bytes += frame.size() + std::to_string(i).size() + folders_[i].size();
    return std::max<std::int64_t>(codexTokens(bytes) - codexTokens(wrapperForWholePaths), 0);
}

} // namespace skills
