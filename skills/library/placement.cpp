#include "skills/library/placement.h"

namespace skills {

PlacementJudge::PlacementJudge(const FileTree& tree, const Agent& agent,
                               const std::vector<FolderAlias>& aliases,
                               const std::optional<Installation>& installation)
    : tree_(tree), facts_(agent.facts())
{
    for (const FolderAlias& alias : aliases)
        aliases_.emplace(alias.real, alias.absolute);
    if (!installation || facts_.folders.empty())
        return;
    installed_.emplace();
    for (const InstalledFolder& folder : installedFolders(tree, agent, *installation))
        installed_->push_back({absolutePath(folder.path), folder.kind, installed_->size()});
}

void PlacementJudge::noteSkill(const SkillLocation& skill)
{
    if (skill.kind != SkillLocation::Kind::Skill)
        return;
    for (const std::string& file : waysTo(skill))
        skillFolders_.emplace(parentOf(file));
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
    if (installed_) {
        const auto found =
            std::ranges::find_if(*installed_, [&](const OwnFolder& own) { return isWithin(file, own.path); });
        return found != installed_->end() ? std::optional(*found) : std::nullopt;
    }
    for (std::size_t rank = 0; rank < facts_.folders.size(); ++rank) {
        const SkillsFolder& kind = facts_.folders[rank];
        // Searching forward is the quicker way to learn that it is absent, as it mostly is.
        const std::size_t at = contains(file, kind.path) ? file.rfind(kind.path) : std::string::npos;
        if (at != std::string::npos && at > 0 && file[at - 1] == '/' && file[at + kind.path.size()] == '/')
            return OwnFolder{file.substr(0, at + kind.path.size()), &kind, rank};
    }
    return std::nullopt;
}

Placement PlacementJudge::place(const SkillLocation& skill)
{
    std::optional<Placement> best;
    for (const std::string& file : waysTo(skill)) {
        const auto own = ownFolderOf(file);
        if (!own)
            continue;
        Placement placement{
            .skillsFolder = own->path, .file = std::string(pathBelow(file, own->path)), .rank = own->rank};
        placement.folderName = skill.isCommand() ? skill.folderName : nameOf(parentOf(file));
        placement.fault = judge(skill, placement, own->kind);
        const auto order = [](const Placement& p) {
            return std::tuple(p.fault != Placement::Fault::None, p.rank, p.file);
        };
        if (!best || order(placement) < order(*best))
            best = std::move(placement);
    }
    if (best)
        return *best;

    const std::string_view above =
        parentOf(skill.ownsFolder ? parentOf(skill.absoluteFile) : skill.absoluteFile);
    Placement placement{.skillsFolder = std::string(above),
                        .file = std::string(pathBelow(skill.absoluteFile, above)),
                        .folderName = skill.folderName};
    placement.fault = installed_ ? Placement::Fault::NotInstalled : judge(skill, placement, nullptr);
    return placement;
}

Placement::Fault PlacementJudge::judge(const SkillLocation& skill, const Placement& placement,
                                       const SkillsFolder* kind)
{
    using enum Placement::Fault;
    if (skill.isCommand())
        return facts_.readsPlugins ? None : NotInstalled;
    std::vector<std::string_view> folders = split(placement.file, '/');
    folders.pop_back();
    if (skill.kind == SkillLocation::Kind::Misnamed)
        return Misnamed;
    if (skill.kind == SkillLocation::Kind::Loose &&
        (kind == nullptr || !kind->readsLooseFiles || !folders.empty()))
        return Loose;
    const SearchRules& rules = facts_.search;
    if (skill.isLink && !rules.followsLinkedFile)
        return LinkedFile;
    if (!rules.entersDotFolders &&
        std::ranges::any_of(folders, [](std::string_view name) { return name.starts_with('.'); }))
        return DotFolder;
    for (std::string_view above = parentOf(parentOf(placement.file)); !rules.entersSkills && above != ".";
         above = parentOf(above)) {
        if (skillFolders_.contains(joinPath(placement.skillsFolder, above)))
            return InsideSkill;
    }
    if (folders.size() > rules.depth)
        return TooDeep;
    return kind != nullptr && isIgnored(placement) ? Ignored : None;
}

bool PlacementJudge::isIgnored(const Placement& placement)
{
    if (facts_.search.ignoreFiles.empty())
        return false;
    // The rules in force in a folder are its parent's and then its own.
    const std::function<const IgnoreRules&(std::string_view)> rulesIn =
        [&](std::string_view folder) -> const IgnoreRules& {
        const std::string path =
            folder == "." ? placement.skillsFolder : joinPath(placement.skillsFolder, folder);
        if (const auto known = ignoreRules_.find(path); known != ignoreRules_.end())
            return known->second;
        IgnoreRules rules = folder == "." ? IgnoreRules() : rulesIn(parentOf(folder));
        for (const std::string_view name : facts_.search.ignoreFiles)
            rules.addLines(tree_.read(joinPath(path, name)).bytes, folder);
        return ignoreRules_[path] = std::move(rules);
    };
    return rulesIn(parentOf(placement.file)).matches(placement.file);
}

} // namespace skills
