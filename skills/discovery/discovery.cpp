#include "skills/discovery/discovery.h"

#include "skills/agents/agents.h"
#include "skills/base/failure.h"
#include "skills/base/interruption.h"
#include "skills/base/tr.h"
#include "skills/discovery/installed_files.h"
#include "skills/discovery/plugin_register.h"
#include "skills/files/changes/atomic_write.h"
#include "skills/files/git/git_ignore.h"
#include "skills/policy/policy_finder.h"

#include <deque>
#include <unordered_set>

namespace skills {
namespace {

using Kind = SkillLocation::Kind;

bool isNeverSearched(std::string_view name)
{
    return name == ".git" || name == "node_modules" || name == templatesFolderName;
}

bool looksLikeSkillFileName(std::string_view name)
{
    const std::string lower = asciiLower(name);
    return lower == "skill.md" || lower == "skills.md" || lower == "skill.md.txt" || lower == "skill.md.md" ||
           lower == "skill.txt" || lower == "skill.markdown";
}

/// One path in the three spellings that a search needs.
struct Place {
    std::string path;
    std::string absolute;
    std::string real;

    Place below(std::string_view name) const
    {
        return {joinPath(path, name), joinPath(absolute, name), joinPath(real, name)};
    }
};

struct Visit {
    Place place;
    const Place* root = nullptr;
    std::size_t depth = 0;
    std::string parentSkill;
    std::string onlyFile; // where a single file was asked for
};

class Search {
public:
    Search(const FileTree& tree, DiscoveryRequest request, const std::function<bool(SkillLocation)>& found)
        : tree_(tree), found_(found),
          policies_(tree, std::move(request.untrusted)), result_{.installations =
                                                                     std::move(request.installations)},
          installed_(tree, result_.installations)
    {
        for (const std::string& folder : installed_.commandsFolders())
            plugins_.addCommandsFolder(folder);
        for (const AgentInstallation& agent : result_.installations)
            plugins_.add(agent.found.plugins);
    }

    DiscoveryResult run(const std::vector<std::string>& roots)
    {
        for (const std::string& given : roots) {
            const bool isFolder = tree_.entry(given).kind == FileKind::Folder;
            const std::string folder(isFolder ? given : parentOf(given));
            // `..` behind a link is not the folder that its spelling suggests.
            const std::string path =
                contains(folder, "..") && tree_.realPath(folder) != tree_.realPath(normalPath(folder))
                    ? tree_.realPath(folder)
                    : normalPath(folder);
            const Place& root = roots_.emplace_back(Place{path, absolutePath(path), tree_.realPath(path)});
            git_.admit(root.real);
            notePluginAbove(root);
            policies_.policyFor(root.absolute);
            search({root, &root, 0, "", isFolder ? "" : std::string(nameOf(given))}, nullptr);
        }
        for (; !linked_.empty(); linked_.pop_front())
            search(linked_.front(), nullptr);
        for (const InstalledFiles::File* file : installed_.files())
            reportIfMissed(*file);
        for (const auto& policy : policies_.found()) {
            const bool isRelative = !roots.empty() && !roots.front().starts_with('/');
            result_.policies.emplace_back(
                isRelative ? relativePath(policy->path, absolutePath(".")) : policy->path, policy);
        }
        return std::move(result_);
    }

private:
    /// The skill whose files are being gathered, and the way from its folder to here.
    struct Owner {
        SkillLocation& skill;
        std::string prefix;
        std::unordered_set<std::string>& linkedFolders;
    };

    void search(const Visit& visit, const Owner* owner)
    {
        stopIfInterrupted();
        if (stopped_)
            return;
        const Place& place = visit.place;
        const bool isNew = !visit.onlyFile.empty() || searched_.insert(place.real).second;
        if (!isNew && owner == nullptr) {
            result_.aliases.push_back({place.absolute, place.real});
            return;
        }
        const FolderListing listing =
            visit.depth <= limits::folderDepth
                ? tree_.list(place.path)
                : FolderListing{.error =
                                    Tr::tr("it lies more than %1 folders deep").arg(limits::folderDepth)};
        if (!listing.error.isEmpty())
            result_.unsearched.push_back({place.path, listing.error});
        result_.folders.push_back(place.path);
        git_.noteListing(place.real, listing);
        if (std::ranges::find(listing.entries, ".claude-plugin", &FileEntry::name) != listing.entries.end())
            plugins_.add(readPlugins(tree_, place.path, place.absolute, result_.manifestProblems));

        for (const FileEntry& entry : listing.entries) {
            if ((entry.name == ".claude-plugin" || entry.name == ".codex-plugin") &&
                !policies_.policyFor(place.absolute)->ignores(joinPath(place.absolute, entry.name)))
                checkManifests(tree_, joinPath(place.path, entry.name), result_.manifests);
        }
        const FileEntry* main = mainFile(visit, listing, owner);
        if (main != nullptr && isPassedOver(visit, *main))
            result_.gitIgnored.push_back(place.path);
        else if (main != nullptr)
            gatherSkill(visit, listing, *main);
        else if (owner != nullptr)
            gatherFiles(visit, listing, *owner, nullptr);
        else
            searchAboveSkills(visit, listing);
    }

    /// Whether git ignores an entry that is no skill's bundled file, and nobody has a use for it here.
    bool isPassedOver(const Visit& visit, const FileEntry& entry)
    {
        const bool isFolder = entry.kind == FileKind::Folder;
        if (!visit.onlyFile.empty() ||
            !git_.ignores(joinPath(visit.place.real, entry.name), isFolder && !entry.isLink))
            return false;
        const Place place = visit.place.below(entry.name);
        if (liesInAgentsFolder(place.absolute))
            git_.admit(isFolder ? place.real : visit.place.real);
        return !liesInAgentsFolder(place.absolute) && !(isFolder && leadsToAgentsFolder(place.absolute));
    }

    const FileEntry* mainFile(const Visit& visit, const FolderListing& listing, const Owner* owner) const
    {
        const FileEntry* misnamed = nullptr;
        for (const FileEntry& entry : listing.entries) {
            if (entry.kind == FileKind::Folder || (!visit.onlyFile.empty() && entry.name != visit.onlyFile))
                continue;
            if (entry.name == skillFileName)
                return &entry;
            if (owner == nullptr && looksLikeSkillFileName(entry.name) &&
                plugins_.commandsFolderOf(visit.place.absolute).empty())
                misnamed = &entry;
        }
        return misnamed != nullptr && opensWithFields(visit.place.below(misnamed->name).path) ? misnamed
                                                                                              : nullptr;
    }

    /// Keeps a README or a page of docs from being taken for a skill that has gone astray.
    bool opensWithFields(const std::string& path) const
    {
        const SkillDocument document(tree_.read(path).bytes);
        const std::string yaml = '\n' + std::string(document.yamlText());
        return contains(yaml, "\nname:") && contains(yaml, "\ndescription:");
    }

    void searchAboveSkills(const Visit& visit, const FolderListing& listing)
    {
        const std::string& folder = visit.place.absolute;
        const bool holdsSkills = visit.depth == 0 || nameOf(folder) == "skills";
        for (const FileEntry& entry : listing.entries) {
            if (!visit.onlyFile.empty() && entry.name != visit.onlyFile)
                continue;
            if (isNeverSearched(entry.name) || (entry.kind == FileKind::File && !entry.name.ends_with(".md")))
                continue;
            if (isPassedOver(visit, entry)) {
                if (entry.kind == FileKind::Folder)
                    result_.gitIgnored.push_back(visit.place.below(entry.name).path);
            } else if (entry.kind == FileKind::Folder) {
                descend(visit, entry, visit.parentSkill, nullptr);
            } else if (entry.kind == FileKind::Missing && nameOf(folder) == "skills") {
                result_.unsearched.push_back(
                    {visit.place.below(entry.name).path, Tr::tr("it is a link that leads nowhere")});
            } else if (entry.name.ends_with(".md")) {
                const bool isCommand = !plugins_.commandsFolderOf(joinPath(folder, entry.name)).empty();
                const bool isAgentsOwn = holdsSkills && readsLooseFiles(folder) && entry.name != "README.md";
                if (isCommand || isAgentsOwn || !visit.onlyFile.empty() ||
                    (holdsSkills && opensWithFields(visit.place.below(entry.name).path)))
                    report(locate(visit, entry, Kind::Loose));
            }
        }
    }

    static bool readsLooseFiles(std::string_view folder)
    {
        return std::ranges::any_of(allAgents(), [&](const Agent* agent) {
            return std::ranges::any_of(agent->facts().folders, [&](const SkillsFolder& known) {
                return known.readsLooseFiles && folder.ends_with(known.path);
            });
        });
    }

    void gatherSkill(const Visit& visit, const FolderListing& listing, const FileEntry& main)
    {
        SkillLocation skill = locate(visit, main, main.name == skillFileName ? Kind::Skill : Kind::Misnamed);
        std::unordered_set<std::string> linkedFolders{visit.place.real};
        gatherFiles(visit, listing, {skill, "", linkedFolders}, &main);
        std::ranges::sort(skill.files);
        report(std::move(skill));
    }

    void gatherFiles(const Visit& visit, const FolderListing& listing, const Owner& owner,
                     const FileEntry* main)
    {
        SkillLocation& skill = owner.skill;
        for (const FileEntry& entry : listing.entries) {
            if (isNeverSearched(entry.name) && entry.name != ".git")
                skill.skippedFolders.push_back(joinPath(visit.place.path, entry.name));
            if (&entry == main || isNeverSearched(entry.name) || entry.name == stagedFileName)
                continue;
            const std::string name = joinPath(owner.prefix, entry.name);
            const std::string path = joinPath(visit.place.path, entry.name);
            const std::string real = joinPath(visit.place.real, entry.name);
            // An agent reads the card, and the author runs the tests, whether or not they are committed.
            if (name == "evals" || name == parentOf(cardFileName))
                git_.admit(real);
            if (name != cardFileName && git_.ignores(real, entry.kind == FileKind::Folder && !entry.isLink)) {
                skill.gitIgnored.push_back(name);
                // A skill at a repository's root may have other skills installed beside its files.
                if (entry.kind == FileKind::Folder &&
                    leadsToAgentsFolder(visit.place.below(entry.name).absolute) &&
                    !isPassedOver(visit, entry))
                    descend(visit, entry, skill.path, nullptr);
                continue;
            }
            const std::string target = entry.isLink ? tree_.realPath(path) : "";
            const bool leaves = entry.isLink && skill.isOutside(target);
            if (entry.kind == FileKind::Folder && entry.isLink &&
                tree_.entry(joinPath(path, skillFileName)).kind == FileKind::File) {
                descend(visit, entry, skill.path, nullptr);
            } else if (entry.kind == FileKind::Folder && !leaves) {
                const bool loops = entry.isLink && (isWithin(visit.place.real, target) ||
                                                    !owner.linkedFolders.insert(target).second);
                const Owner inner{skill, name, owner.linkedFolders};
                if (!loops)
                    descend(visit, entry, skill.path, &inner);
            } else if (skill.files.size() >= limits::filesPerSkill) {
                skill.hasTooManyFiles = true;
            } else {
                skill.files.push_back(name);
                if (leaves || entry.kind != FileKind::File)
                    skill.unreadFiles.push_back(name);
            }
        }
    }

    void descend(const Visit& visit, const FileEntry& entry, const std::string& parentSkill,
                 const Owner* owner)
    {
        if (isNeverSearched(entry.name) || installed_.holdsBuiltIns(joinPath(visit.place.real, entry.name)))
            return;
        Visit next{visit.place.below(entry.name), visit.root, visit.depth + 1, parentSkill};
        if (entry.isLink) {
            next.place.real = tree_.realPath(next.place.path);
            // Whoever linked to it has named it.
            git_.admit(next.place.real);
        }
        if (entry.isLink && owner == nullptr)
            linked_.push_back(std::move(next));
        else
            search(next, owner);
    }

    SkillLocation locate(const Visit& visit, const FileEntry& file, Kind kind) const
    {
        const Place place = visit.place.below(file.name);
        SkillLocation skill{kind, place.path, place.absolute, place.real, visit.root->path, visit.root->real};
        skill.parentPath = visit.parentSkill;
        skill.isLink = file.isLink;
        skill.ownsFolder = kind != Kind::Loose;
        const std::string_view stem =
            skill.ownsFolder ? parentOf(skill.absoluteFile)
                             : std::string_view(skill.absoluteFile).substr(0, skill.absoluteFile.size() - 3);
        skill.folderName = nameOf(stem);
        if (const std::string_view commands = plugins_.commandsFolderOf(skill.absoluteFile);
            !commands.empty()) {
            skill.kind = Kind::Command;
            if (stem.size() > commands.size())
                skill.folderName = replaced(pathBelow(stem, commands), "/", ":");
        }
        plugins_.assign(skill);
        return skill;
    }

    /// A plugin's commands are commands even when the search starts among them.
    void notePluginAbove(const Place& root)
    {
        const std::size_t at = (root.absolute + '/').rfind("/commands/");
        if (at == std::string::npos)
            return;
        const std::string folder = root.absolute.substr(0, at);
        plugins_.add(readPlugins(tree_, folder, folder, result_.manifestProblems));
    }

    /// An agent may look where this search does not, and may have one file by two paths.
    void reportIfMissed(const InstalledFiles::File& file)
    {
        if (stopped_ || reported_[file.real] >= file.occurrence)
            return;
        const auto placeOf = [this](std::string_view path) {
            return Place{std::string(path), std::string(path), tree_.realPath(std::string(path))};
        };
        const Visit visit{placeOf(parentOf(file.path)), &roots_.emplace_back(placeOf(file.root->path)), 0, "",
                          std::string(nameOf(file.path))};
        const FolderListing listing = tree_.list(visit.place.path);
        const auto entry = std::ranges::find(listing.entries, visit.onlyFile, &FileEntry::name);
        if (entry == listing.entries.end() || paths_.contains(file.path))
            return;
        mayRepeat_ = file.path;
        git_.admit(visit.place.real);
        if (entry->name == skillFileName)
            gatherSkill(visit, listing, *entry);
        else
            report(locate(visit, *entry, Kind::Loose));
    }

    void report(SkillLocation skill)
    {
        installed_.describe(skill);
        skill.policy = policies_.policyFor(std::string(parentOf(skill.absoluteFile)));
        int& times = reported_[skill.realFile];
        if (stopped_ || (times > 0 && skill.absoluteFile != mayRepeat_))
            return;
        ++times;
        if (!result_.installations.empty())
            paths_.insert(skill.absoluteFile);
        stopped_ = !found_(std::move(skill));
    }

    const FileTree& tree_;
    const std::function<bool(SkillLocation)>& found_;
    PolicyFinder policies_;
    GitIgnore git_{tree_, GitIgnore::InDoubt::Kept};
    DiscoveryResult result_;
    InstalledFiles installed_;
    std::deque<Place> roots_;
    std::deque<Visit> linked_;
    PluginRegister plugins_{tree_};
    std::unordered_set<std::string> searched_;
    std::unordered_map<std::string, int> reported_; // by real file
    std::unordered_set<std::string> paths_;         // of those, where agents' finds are held against them
    std::string mayRepeat_;
    bool stopped_ = false;
};

} // namespace

DiscoveryResult discoverSkills(const FileTree& tree, DiscoveryRequest request,
                               const std::function<bool(SkillLocation)>& found)
{
    const std::vector<std::string> roots = request.roots;
    return Search(tree, std::move(request), found).run(roots);
}

SkillLocation locateSkill(const FileTree& tree, const std::string& path)
{
    const FileEntry entry = tree.entry(path);
    if (entry.kind == FileKind::Missing && !entry.isLink)
        throw Failure(Tr::tr("%1 does not exist.").arg(toQString(path)));
    const std::string file = entry.kind == FileKind::Folder ? joinPath(path, skillFileName) : path;
    std::optional<SkillLocation> located;
    discoverSkills(tree, {.roots = {file}}, [&](SkillLocation skill) {
        if (skill.parentPath.empty())
            located = std::move(skill);
        return !located;
    });
    if (!located)
        throw Failure(Tr::tr("%1 is not a skill: expected a SKILL.md, or the folder that holds one.")
                          .arg(toQString(path)));
    // The search began below its plugin's manifest.
    if (const auto plugin =
            located->plugin.empty() ? pluginAround(tree, located->absoluteFile) : std::nullopt) {
        located->plugin = plugin->name;
        located->pluginFolder = plugin->folder;
    }
    return *located;
}

} // namespace skills
