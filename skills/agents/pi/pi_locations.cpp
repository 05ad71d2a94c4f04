#include "skills/agents/pi/pi_locations.h"

#include "skills/agents/loader_parts.h"
#include "skills/agents/pi/pi_packages.h"
#include "skills/agents/pi/pi_patterns.h"

#include <set>

namespace skills {
namespace {

/// Outside a repository, the search goes all the way up.
std::vector<std::string> sharedProjectFolders(const FileTree& tree, const Installation& installation)
{
    std::vector<std::string> folders;
    for (std::string folder = installation.workingFolder();; folder = std::string(parentOf(folder))) {
        if (folder != installation.home)
            folders.push_back(joinPath(folder, ".agents"));
        if (tree.entry(joinPath(folder, ".git")).exists() || parentOf(folder) == folder)
            return folders;
    }
}

class PiResolver {
public:
    PiResolver(const FileTree& tree, const Installation& installation)
        : tree_(tree), installation_(installation)
    {
    }

    AgentSettings run()
    {
        const PiSettings project = readPiSettings(tree_, installation_, Scope::Project, settings_.problems);
        const PiSettings user = readPiSettings(tree_, installation_, Scope::Personal, settings_.problems);

        // The first of these to spell a path decides whose it is and whether it is on…
        const auto packaged =
            claim(piPackageFiles(tree_, project, user, installation_.home, settings_.problems));
        const auto projectListed = claim(filesListedIn(project));
        const auto userListed = claim(filesListedIn(user));
        const auto projectUsual = claim(usualFiles(project, sharedProjectFolders(tree_, installation_)));
        const auto userUsual = claim(usualFiles(user, {joinPath(installation_.home, ".agents")}));

        // …but they win a name, or a file that links lead to, in another order.
        for (const auto* files : {&projectListed, &projectUsual, &userListed, &userUsual, &packaged}) {
            for (const PiFile& file : *files)
                add(file);
        }
        settings_.own = std::move(installed_);
        return std::move(settings_);
    }

private:
    std::vector<PiFile> claim(std::vector<PiFile> files)
    {
        std::erase_if(files, [this](const PiFile& file) { return !claimed_.insert(file.path()).second; });
        return files;
    }

    std::vector<PiFile> filesListedIn(const PiSettings& settings) const
    {
        const PiPatterns patterns(settings.values["skills"], installation_.home);
        std::vector<std::string> paths;
        std::vector<std::string> globs; // these only choose among what the paths hold
        for (const std::string& source : patterns.sources()) {
            if (isPiGlob(source))
                globs.push_back(source);
            else
                paths.push_back(pathFromSetting(trimmed(source), settings.folder, installation_.home));
        }
        std::vector<PiFile> files = piFilesAt(tree_, paths);
        for (PiFile& file : files) {
            file.scope = settings.scope;
            file.isEnabled = patterns.selects(globs, file.path(), settings.folder);
        }
        return files;
    }

    /// Those beside the settings, and then those in the `.agents` folders.
    std::vector<PiFile> usualFiles(const PiSettings& settings, const std::vector<std::string>& sharedFolders)
    {
        const PiPatterns patterns(settings.values["skills"], installation_.home);
        std::vector<PiFile> files;
        const auto search = [&](const std::string& base, PiLooseFiles looseFiles) {
            const std::string folder = joinPath(base, "skills");
            if (tree_.entry(folder).kind != FileKind::Folder)
                return;
            // Even with no skill found in it, this is a place in which to explain why.
            rootNumber({.root = folder, .scope = settings.scope}, looseFiles);
            for (PiFile& file : piFilesIn(tree_, folder, looseFiles)) {
                file.scope = settings.scope;
                file.isEnabled = patterns.allows(file.path(), base);
                files.push_back(std::move(file));
            }
        };
        search(settings.folder, PiLooseFiles::AtTop);
        for (const std::string& folder : sharedFolders)
            search(folder, PiLooseFiles::BelowTop);
        return files;
    }

    /// Adds the file's folder if that is new.
    std::size_t rootNumber(const PiFile& file, PiLooseFiles looseFiles)
    {
        const auto [known, isNew] =
            rootNumbers_.try_emplace({file.root, file.scope}, installed_.roots.size());
        if (isNew) {
            SearchRules rules = piSearchRules();
            rules.readsLooseFiles = looseFiles == PiLooseFiles::AtTop;
            installed_.add({file.root, file.scope, SkillKind::Skill, rules, file.package}, {});
        }
        return known->second;
    }

    void add(const PiFile& file)
    {
        const std::string path = file.path();
        if (!realFiles_.insert(tree_.realPath(path)).second)
            return;
        // A loose file too is called after its folder.
        const std::string folder(parentOf(path));
        installed_.skills.push_back(
            {rootNumber(file, PiLooseFiles::AtTop), file.file, std::string(nameOf(folder))});
        if (!file.isEnabled)
            settings_.byPath[joinPath(tree_.realPath(folder), nameOf(path))] = AgentSettings::Switch::Off;
    }

    const FileTree& tree_;
    const Installation& installation_;
    AgentSettings settings_;
    InstalledSkills installed_;
    std::set<std::string> claimed_;
    std::set<std::string> realFiles_;
    std::map<std::pair<std::string, Scope>, std::size_t> rootNumbers_;
};

} // namespace

AgentSettings resolvePiSkills(const FileTree& tree, const Installation& installation)
{
    return PiResolver(tree, installation).run();
}

} // namespace skills
