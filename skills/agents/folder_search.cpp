#include "skills/agents/folder_search.h"

namespace skills {

SearchFault FolderSearch::judge(std::string_view file, SkillKind kind, bool isLink)
{
    using enum SearchFault;
    const bool isAtTop = !contains(file, '/');
    if (kind == SkillKind::Misnamed)
        return Misnamed;
    if (kind == SkillKind::Loose && !(rules_.readsLooseFiles && isAtTop))
        return Loose;
    if (kind == SkillKind::Skill && isAtTop && !rules_.readsOwnFile)
        return NotSearched;
    if (isLink && !rules_.followsLinkedFile)
        return LinkedFile;
    if (const SearchFault fault = isAtTop ? None : judgeFolder(parentOf(file)); fault != None)
        return fault;
    return !rules_.ignoreFiles.empty() && ignoreRulesIn(parentOf(file)).matches(file) ? Ignored : None;
}

SearchFault FolderSearch::judgeFolder(std::string_view folder) const
{
    using enum SearchFault;
    const std::vector<std::string_view> names = split(folder, '/');
    if (!rules_.entersDotFolders &&
        std::ranges::any_of(names, [](std::string_view name) { return name.starts_with('.'); }))
        return DotFolder;
    const bool isTooDeep = names.size() > rules_.depth;
    // Where a folder is out of reach anyway, a skill above it is the more telling cause.
    for (std::string_view above = folder; (!rules_.entersSkills || isTooDeep) && above != ".";) {
        above = parentOf(above);
        const bool mayBeSkill = above != "." || rules_.readsOwnFile;
        if (mayBeSkill &&
            tree_.entry(joinPath(folder_, joinPath(above, skillFileName))).kind == FileKind::File)
            return InsideSkill;
    }
    if (isTooDeep)
        return TooDeep;
    return !rules_.entersNodeModules && holds(names, "node_modules") ? NotSearched : None;
}

// The rules in force in a folder are its parent's and then its own.
const IgnoreRules& FolderSearch::ignoreRulesIn(std::string_view folder)
{
    if (const auto known = ignoreRules_.find(folder); known != ignoreRules_.end())
        return known->second;
    IgnoreRules rules = folder == "." ? IgnoreRules() : ignoreRulesIn(parentOf(folder));
    for (const std::string_view name : rules_.ignoreFiles)
        rules.addLines(tree_.read(joinPath(folder_, joinPath(folder, name))).bytes, folder);
    return ignoreRules_.emplace(folder, std::move(rules)).first->second;
}

std::vector<std::string> FolderSearch::find(SkillKind kind)
{
    std::vector<std::string> realAbove{tree_.realPath(folder_)};
    std::vector<std::string> found;
    walk({}, kind, realAbove, found);
    return found;
}

void FolderSearch::walk(const std::string& folder, SkillKind kind, std::vector<std::string>& realAbove,
                        std::vector<std::string>& found)
{
    for (const FileEntry& entry : tree_.list(joinPath(folder_, folder)).entries) {
        const std::string path = joinPath(folder, entry.name);
        if (entry.kind == FileKind::File && entry.name.ends_with(".md")) {
            const SkillKind own =
                kind == SkillKind::Skill && entry.name != skillFileName ? SkillKind::Loose : kind;
            if (judge(path, own, entry.isLink) == SearchFault::None)
                found.push_back(path);
        }
        if (entry.kind != FileKind::Folder || entry.name == ".git" || judgeFolder(path) != SearchFault::None)
            continue;
        std::string real =
            entry.isLink ? tree_.realPath(joinPath(folder_, path)) : joinPath(realAbove.back(), entry.name);
        if (holds(realAbove, real))
            continue;
        realAbove.push_back(std::move(real));
        walk(path, kind, realAbove, found);
        realAbove.pop_back();
    }
}

} // namespace skills
