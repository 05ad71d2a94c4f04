#include "skills/agents/plugin_layout.h"

#include "skills/agents/folder_search.h"
#include "skills/agents/loader_parts.h"

namespace skills {
namespace {

bool holdsSkillFile(const FileTree& tree, std::string_view folder)
{
    return tree.entry(joinPath(folder, skillFileName)).kind == FileKind::File;
}

std::vector<std::string> skillsIn(const FileTree& tree, const std::string& folder)
{
    if (holdsSkillFile(tree, folder))
        return {std::string(skillFileName)};
    std::vector<std::string> files =
        FolderSearch(tree, folder, {.entersDotFolders = true, .entersNodeModules = true}).find();
    std::ranges::stable_sort(files, collatesBefore,
                             [](const std::string& file) { return pluginSkillName(parentOf(file)); });
    return files;
}

bool leadsThroughLink(const FileTree& tree, const std::string& folder, const std::string& file)
{
    const std::string whole = joinPath(folder, file);
    for (std::string_view path = whole; path.size() > folder.size(); path = parentOf(path)) {
        if (tree.entry(std::string(path)).isLink)
            return true;
    }
    return false;
}

/// Drops the links that lead out of bounds, and those to a skill that lies in the same folder.
void dropStrayLinks(const FileTree& tree, PluginPart& part, const std::string& realBoundary)
{

    const std::string realFolder = tree.realPath(part.folder);
    const std::vector<std::string> all = part.files;
    std::erase_if(part.files, [&](const std::string& file) {
        // Resolving a whole path takes a system call for each of its parts.
        const std::string real = leadsThroughLink(tree, part.folder, file)
                                     ? tree.realPath(joinPath(part.folder, file))
                                     : joinPath(realFolder, file);
        if (!isWithin(real, realBoundary))
            return true;
        if (!isWithin(real, realFolder))
            return false;
        const std::string_view target = pathBelow(real, realFolder);
        return target != file && holds(all, target);
    });
}

// A folder with a SKILL.md is one command, and is searched no further. A folder's commands stay together.
std::vector<std::string> commandsIn(const FileTree& tree, const std::string& folder)
{
    const SearchRules rules{.depth = SearchRules::anyDepth, .entersDotFolders = true, .readsOwnFile = true};
    std::vector<std::string> files = FolderSearch(tree, folder, rules).find(SkillKind::Command);
    std::erase_if(files, [&](const std::string& file) {
        return nameOf(file) != skillFileName && holdsSkillFile(tree, parentOf(joinPath(folder, file)));
    });
    std::ranges::stable_sort(files, collatesBefore);
    std::map<std::string, std::size_t> firstInFolder;
    for (const std::string& file : files)
        firstInFolder.try_emplace(std::string(parentOf(file)), firstInFolder.size());
    std::ranges::stable_sort(
        files, {}, [&](const std::string& file) { return firstInFolder.at(std::string(parentOf(file))); });
    return files;
}

/// Whether a skill's folder lies below one for test data, examples or another agent.
bool liesAmongSamples(std::string_view skillFolder)
{
    constexpr std::array<std::string_view, 12> names{"test",     "tests",        "__tests__", "testdata",
                                                     "fixtures", "__fixtures__", "evals",     "examples",
                                                     "samples",  "templates",    "assets",    "references"};
    return std::ranges::any_of(split(parentOf(skillFolder), '/'), [&](std::string_view name) {
        return holds(names, name) || (name.starts_with('.') && name != ".");
    });
}

PluginOmission whyOmittedFrom(const FileTree& tree, const std::string& skillsFolder, const std::string& file)
{
    using enum PluginOmission;
    const std::string_view below = pathBelow(file, skillsFolder);
    if (liesAmongSamples(parentOf(below)))
        return Sample;
    const std::vector<std::string_view> names = split(below, '/');
    if (holdsSkillFile(tree, skillsFolder))
        return nameOf(skillsFolder) == "skills" && names.size() == 2 ? BehindFoldersOwnSkill : InsideSkill;
    if (names.size() <= 2)
        return None;
    return holdsSkillFile(tree, joinPath(skillsFolder, names.front())) ? InsideSkill : TooDeep;
}

} // namespace

std::vector<PluginPart> partsOf(const FileTree& tree, const Plugin& plugin)
{
    std::vector<PluginPart> parts;
    if (plugin.isRefused)
        return parts;
    for (const std::string& path : plugin.commandPaths) {
        const FileKind kind = tree.entry(path).kind;
        if (kind == FileKind::Folder)
            parts.push_back({path, SkillKind::Command, commandsIn(tree, path)});
        else if (kind == FileKind::File && path.ends_with(".md"))
            parts.push_back({std::string(parentOf(path)), SkillKind::Command, {std::string(nameOf(path))}});
    }
    for (const std::string& folder : plugin.skillFolders) {
        const bool isPlainSkill =
            folder == plugin.folder && liesAmongSkills(plugin) && holdsSkillFile(tree, folder);
        if (!isPlainSkill && tree.entry(folder).kind == FileKind::Folder)
            parts.push_back({folder, SkillKind::Skill, skillsIn(tree, folder)});
    }
    if (!plugin.linkBoundary.empty()) {
        const std::string realBoundary = tree.realPath(plugin.linkBoundary);
        for (PluginPart& part : parts)
            dropStrayLinks(tree, part, realBoundary);
    }
    return parts;
}

PluginOmission whyOmitted(const FileTree& tree, const Plugin& plugin, const std::string& file)
{
    using enum PluginOmission;
    const std::string_view below = pathBelow(file, plugin.folder);
    const auto holdsFile = [&](const std::string& folder) { return isWithin(file, folder); };
    if (isWithin(below, ".claude-plugin"))
        return InManifestFolder;
    if (below == skillFileName)
        return liesAmongSkills(plugin) ? None : plugin.isRefused ? Refused : AtRoot;
    if (std::ranges::any_of(plugin.commandPaths, holdsFile))
        return plugin.isRefused ? Refused : Sample;

    // A plugin that is a whole repository holds much that was never meant to be part of it.
    const bool isRepository = tree.entry(joinPath(plugin.folder, ".git")).exists() ||
                              tree.entry(joinPath(plugin.folder, ".claude-plugin/marketplace.json")).exists();
    const bool liesInPart = isWithin(below, "skills") || isWithin(below, "commands") ||
                            std::ranges::any_of(plugin.skillFolders, [&](const std::string& folder) {
                                return folder != plugin.folder && holdsFile(folder);
                            });
    if (!liesInPart && (isRepository || liesAmongSamples(parentOf(below))))
        return None;
    const auto listed = std::ranges::find_if(plugin.skillFolders, holdsFile);
    if (listed == plugin.skillFolders.end())
        return liesAmongSamples(parentOf(below)) ? Sample : Unlisted;
    const PluginOmission omission = whyOmittedFrom(tree, *listed, file);
    return omission == None && plugin.isRefused ? Refused : omission;
}

bool liesAmongSkills(const Plugin& plugin)
{
    return plugin.marketplace == skillsFolderMarketplace ||
           parentOf(plugin.folder).ends_with("/.claude/skills");
}

std::string pluginSkillName(std::string_view name)
{
    std::string safe;
    for (const QChar unit : toQString(name)) {
        const char c = unit.toLatin1();
        safe += isAsciiAlphanumeric(c) || c == '_' ? c : '-';
    }
    return safe;
}

} // namespace skills
