#include "skills/discovery/placement_judge.h"

#include "skills/discovery/installed_files.h"

namespace skills {

PlacementJudge::PlacementJudge(const FileTree& tree, const Agent& agent,
                               const std::vector<FolderAlias>& aliases, const InstalledSkills* installed)
    : tree_(tree), agent_(agent), installed_(agent.facts().folders.empty() ? nullptr : installed)
{
    for (const FolderAlias& alias : aliases)
        aliases_.emplace(alias.real, alias.absolute);
}

std::vector<Placement> PlacementJudge::place(const std::vector<const SkillLocation*>& skills)
{
    std::vector<std::optional<Placement>> found(skills.size());
    if (installed_ != nullptr)
        placeFound(skills, found);
    std::vector<Placement> placements;
    for (std::size_t i = 0; i < skills.size(); ++i) {
        std::optional<Placement>& own = found[i];
        Placement& placement = placements.emplace_back(own ? std::move(*own) : placeByRules(*skills[i]));
        placement.kind = skills[i]->kind;
        placement.realFile = skills[i]->realFile;
    }
    return placements;
}

void PlacementJudge::placeFound(const std::vector<const SkillLocation*>& skills,
                                std::vector<std::optional<Placement>>& placements) const
{
    std::multimap<std::string_view, std::size_t> unplaced;
    for (std::size_t i = 0; i < skills.size(); ++i)
        unplaced.emplace(skills[i]->realFile, i);
    for (std::size_t order = 0; order < installed_->skills.size(); ++order) {
        const FoundSkill& found = installed_->skills[order];
        const std::string path = installed_->pathOf(found);
        const auto [first, end] = unplaced.equal_range(realFileOf(tree_, path));
        if (first == end)
            continue;
        const auto exact = std::find_if(
            first, end, [&](const auto& skill) { return skills[skill.second]->absoluteFile == path; });
        const auto chosen = exact != end ? exact : first;
        const SkillsRoot& root = installed_->roots[found.root];
        placements[chosen->second] = {.skillsFolder = root.path,
                                      .file = found.file,
                                      .folderName = found.folderName,
                                      .rank = found.root,
                                      .order = order,
                                      .scope = root.scope,
                                      .plugin = root.plugin,
                                      .source = root.source};
        unplaced.erase(chosen);
    }
}

std::vector<std::string> PlacementJudge::waysTo(const SkillLocation& skill) const
{
    std::vector<std::string> ways{skill.absoluteFile};
    if (aliases_.empty())
        return ways;
    for (const std::string_view file : {skill.realFile, skill.absoluteFile}) {
        for (std::string_view folder = parentOf(file); folder.size() > 1; folder = parentOf(folder)) {
            for (auto [alias, end] = aliases_.equal_range(folder); alias != end; ++alias)
                ways.push_back(joinPath(alias->second, pathBelow(file, folder)));
        }
    }
    return ways;
}

std::optional<PlacementJudge::OwnFolder> PlacementJudge::ownFolderOf(const std::string& file) const
{
    if (installed_ != nullptr) {
        const auto& roots = installed_->roots;
        const auto found =
            std::ranges::find_if(roots, [&](const SkillsRoot& root) { return isWithin(file, root.path); });
        return found != roots.end()
                   ? std::optional(OwnFolder{*found, static_cast<std::size_t>(found - roots.begin())})
                   : std::nullopt;
    }
    const AgentFacts& facts = agent_.facts();
    for (std::size_t rank = 0; rank < facts.folders.size(); ++rank) {
        const SkillsFolder& usual = facts.folders[rank];
        // Searching forward is the quicker way to learn that it is absent, as it mostly is.
        const std::size_t at = contains(file, usual.path) ? file.rfind(usual.path) : std::string::npos;
        if (at == std::string::npos || at == 0 || file[at - 1] != '/' || file[at + usual.path.size()] != '/')
            continue;
        OwnFolder own{{file.substr(0, at + usual.path.size()), usual.scope, usual.kind, facts.search}, rank};
        own.root.search.readsLooseFiles = usual.readsLooseFiles;
        return own;
    }
    return std::nullopt;
}

Placement PlacementJudge::placeByRules(const SkillLocation& skill)
{
    using enum SearchFault;
    std::optional<Placement> best;
    for (const std::string& file : waysTo(skill)) {
        const auto own = ownFolderOf(file);
        if (!own)
            continue;
        const SkillsRoot& root = own->root;
        Placement placement{.skillsFolder = root.path,
                            .file = std::string(pathBelow(file, root.path)),
                            .rank = own->rank,
                            .scope = root.scope,
                            .plugin = root.plugin};
        placement.folderName =
            skill.facts().isNamedByPath || !skill.ownsFolder ? skill.folderName : nameOf(parentOf(file));
        if (skill.facts().isPortable) {
            FolderSearch& search =
                searches_[own->rank].try_emplace(root.path, tree_, root.path, root.search).first->second;
            placement.fault = search.judge(placement.file, skill.kind, skill.isLink);
        } else if (!agent_.reads(skill.kind)) {
            placement.fault = NotInstalled;
        }
        // The agent's own search has passed it over, for a reason that the rules do not tell.
        if (installed_ != nullptr && placement.fault == None)
            placement.fault = NotInstalled;
        const auto order = [](const Placement& p) { return std::tuple(p.fault != None, p.rank, p.file); };
        if (!best || order(placement) < order(*best))
            best = std::move(placement);
    }
    if (agent_.facts().readsPlugins && !skill.plugin.empty() && skill.facts().isInPlace &&
        (!best || best->fault != None || isWithin(skill.pluginFolder, best->skillsFolder)))
        return placeInPlugin(skill, best);
    return best ? *best : placeAsIfInstalled(skill);
}

Placement PlacementJudge::placeInPlugin(const SkillLocation& skill,
                                        const std::optional<Placement>& inOwnFolder) const
{
    const std::string& folder =
        skill.pluginSkillsFolder.empty() ? skill.pluginFolder : skill.pluginSkillsFolder;
    Placement placement{.skillsFolder = folder,
                        .file = std::string(pathBelow(skill.absoluteFile, folder)),
                        .folderName = skill.folderName,
                        .scope = Scope::Plugin,
                        .plugin = {.name = skill.plugin, .folder = skill.pluginFolder}};
    if (inOwnFolder)
        placement.rank = inOwnFolder->rank;
    if (inOwnFolder && inOwnFolder->isInPlugin())
        placement.plugin = inOwnFolder->plugin;
    const bool isMeantToLoad =
        skill.omission != PluginOmission::Sample && (installed_ == nullptr || inOwnFolder.has_value());
    if (skill.omission != PluginOmission::None && isMeantToLoad)
        placement.fault = SearchFault::LeftOutOfPlugin;
    else if (installed_ != nullptr || !isMeantToLoad)
        placement.fault = SearchFault::NotInstalled;
    return placement;
}

Placement PlacementJudge::placeAsIfInstalled(const SkillLocation& skill)
{
    const std::string above(parentOf(skill.ownsFolder ? parentOf(skill.absoluteFile) : skill.absoluteFile));
    Placement placement{.skillsFolder = above,
                        .file = std::string(pathBelow(skill.absoluteFile, above)),
                        .folderName = skill.folderName};
    if (installed_ != nullptr || !agent_.reads(skill.kind)) {
        placement.fault = SearchFault::NotInstalled;
    } else if (skill.facts().isPortable) {
        // Only the skill's own folder would be installed, so nothing above it counts.
        SearchRules rules = agent_.facts().search;
        rules.ignoreFiles.clear();
        rules.readsOwnFile = false;
        placement.fault =
            FolderSearch(tree_, above, std::move(rules)).judge(placement.file, skill.kind, skill.isLink);
    }
    return placement;
}

} // namespace skills
