#include "skills/agents/opencode/opencode_places.h"

#include "skills/files/git/git_ignore.h"

namespace skills {
namespace {

struct OwnFolder {
    std::string path;
    Scope scope = Scope::Personal;
};

bool isOn(const Installation& installation, const std::string& variable)
{
    return holds(std::array{"1", "true", "yes", "on", "y"}, asciiLower(installation.variable(variable)));
}

bool readsProjectSettings(const Installation& installation)
{
    // This one variable takes fewer spellings than the others.
    return !holds(std::array{"1", "true"},
                  asciiLower(installation.variable("OPENCODE_DISABLE_PROJECT_CONFIG")));
}

/// From the working folder up to the repository's root, or to the disk's where there is no repository.
std::vector<std::string> foldersUpward(const FileTree& tree, const Installation& installation)
{
    std::vector<std::string> folders{installation.workingFolder()};
    const std::string repository = repositoryAround(tree, folders.front());
    for (std::string folder = folders.front(); folder != repository && folder != parentOf(folder);) {
        folder = std::string(parentOf(folder));
        folders.push_back(folder);
    }
    return folders;
}

Scope scopeOfFolderIn(const std::string& folder, const Installation& installation)
{
    return folder == installation.home ? Scope::Personal : Scope::Project;
}

/// The folders that hold settings and skills. The first is `openCodeHome`.
std::vector<OwnFolder> ownFolders(const FileTree& tree, const Installation& installation)
{
    std::vector<OwnFolder> folders;
    const auto add = [&](const std::string& path, Scope scope) {
        if (std::ranges::find(folders, path, &OwnFolder::path) == folders.end())
            folders.push_back({path, scope});
    };
    add(openCodeHome(installation), Scope::Personal);
    if (readsProjectSettings(installation)) {
        for (const std::string& folder : foldersUpward(tree, installation))
            add(joinPath(folder, ".opencode"), scopeOfFolderIn(folder, installation));
    }
    add(joinPath(installation.home, ".opencode"), Scope::Personal);
    if (!installation.variable("OPENCODE_CONFIG_DIR").empty())
        add(installation.folderFrom("OPENCODE_CONFIG_DIR", ""), Scope::Personal);
    return folders;
}

/// Other agents' skills folders that it reads too, below the home folder or a project's.
std::vector<std::string_view> borrowedFolders(const Installation& installation)
{
    if (isOn(installation, "OPENCODE_DISABLE_EXTERNAL_SKILLS"))
        return {};
    if (isOn(installation, "OPENCODE_DISABLE_CLAUDE_CODE") ||
        isOn(installation, "OPENCODE_DISABLE_CLAUDE_CODE_SKILLS"))
        return {".agents/skills"};
    return {".claude/skills", ".agents/skills"};
}

std::string addedFolder(std::string_view written, const Installation& installation)
{
    if (written.starts_with("~/"))
        return normalPath(joinPath(installation.home, written.substr(2)));
    return normalPath(written.starts_with('/') ? written : joinPath(installation.workingFolder(), written));
}

} // namespace

std::string openCodeHome(const Installation& installation)
{
    return joinPath(installation.folderFrom("XDG_CONFIG_HOME", ".config"), "opencode");
}

std::vector<std::string> openCodeSettingsFiles(const FileTree& tree, const Installation& installation)
{
    const std::string home = openCodeHome(installation);
    std::vector<std::string> files{joinPath(home, "config.json")};
    const auto addBothIn = [&](const std::string& folder) {
        files.push_back(joinPath(folder, "opencode.json"));
        files.push_back(joinPath(folder, "opencode.jsonc"));
    };
    addBothIn(home);
    if (!installation.variable("OPENCODE_CONFIG").empty())
        files.push_back(installation.folderFrom("OPENCODE_CONFIG", ""));
    if (readsProjectSettings(installation)) {
        const std::vector<std::string> upward = foldersUpward(tree, installation);
        std::for_each(upward.rbegin(), upward.rend(), addBothIn);
    }
    for (const OwnFolder& folder : ownFolders(tree, installation)) {
        if (folder.path != home)
            addBothIn(folder.path);
    }
    return files;
}

InstalledSkills findOpenCodeSkills(const FileTree& tree, const Installation& installation, SearchRules rules,
                                   const std::vector<std::string>& addedPaths)
{
    InstalledSkills installed;
    const auto search = [&](const std::string& path, Scope scope) {
        if (std::ranges::find(installed.roots, path, &SkillsRoot::path) == installed.roots.end())
            installed.search(tree, {path, scope, SkillKind::Skill, rules});
    };
    std::vector<std::string> bases = foldersUpward(tree, installation);
    bases.insert(bases.begin(), installation.home);
    for (const std::string& base : bases) {
        for (const std::string_view folder : borrowedFolders(installation))
            search(joinPath(base, folder), scopeOfFolderIn(base, installation));
    }
    rules.entersDotFolders = false;
    for (const OwnFolder& folder : ownFolders(tree, installation)) {
        search(joinPath(folder.path, "skill"), folder.scope);
        search(joinPath(folder.path, "skills"), folder.scope);
    }
    for (const std::string& written : addedPaths) {
        const std::string folder = addedFolder(written, installation);
        search(folder, isWithin(folder, installation.workingFolder()) ? Scope::Project : Scope::Personal);
    }
    // Which path to one file it lists is chance. A file that needs repair loads only on its first reading.
    installed.removeRepeats(tree);
    // All files are read at once, and a name goes to the last to finish: most often the last begun.
    std::ranges::reverse(installed.skills);
    return installed;
}

} // namespace skills
