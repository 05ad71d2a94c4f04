#include "skills/files/git/git_ignore.h"

#include "skills/files/git/work_tree.h"

namespace skills {

GitIgnore::Folder& GitIgnore::folderAt(std::string_view path, const FolderListing* listing)
{
    if (const auto known = folders_.find(path); known != folders_.end())
        return known->second;
    const auto holdsEntry = [&](std::string_view name) {
        return listing != nullptr ? std::ranges::binary_search(listing->entries, name, {}, &FileEntry::name)
                                  : tree_.entry(joinPath(path, name)).exists();
    };
    Folder folder;
    if (tree_.hasUntrackedFiles() && holdsEntry(".git")) {
        folder.repository = std::make_shared<WorkTree>(std::string(path));
        if (IgnoreRules excludes = folder.repository->excludes(); !excludes.empty())
            folder.level =
                std::make_shared<const Level>(Level{std::string(path), std::move(excludes), nullptr});
    } else if (parentOf(path) != path) {
        const Folder& parent = folderAt(parentOf(path));
        folder = {parent.repository, parent.level, matches(parent, path, true)};
    }
    if (folder.repository && holdsEntry(".gitignore"))
        addIgnoreFile(folder, path);
    return folders_.emplace(path, std::move(folder)).first->second;
}

bool GitIgnore::matches(const Folder& parent, std::string_view path, bool isFolder)
{
    if (parent.isMatched)
        return true;
    for (const Level* level = parent.level.get(); level != nullptr; level = level->outer.get()) {
        if (const auto verdict = level->rules.verdictOn(pathBelow(path, level->folder), isFolder))
            return *verdict;
    }
    return false;
}

bool GitIgnore::ignores(const std::string& path, bool isFolder)
{
    const Folder& parent = folderAt(parentOf(path));
    if (!matches(parent, path, isFolder))
        return false;
    if (const auto own = folders_.find(path); own != folders_.end() && own->second.isAdmitted)
        return false;
    return !parent.repository->tracks(path).value_or(inDoubt_ == InDoubt::Kept);
}

std::shared_ptr<const GitIgnore::Level> GitIgnore::withoutPatternsFor(const Level* level,
                                                                      const std::string& file)
{
    if (level == nullptr)
        return nullptr;
    Level lenient{level->folder, level->rules, withoutPatternsFor(level->outer.get(), file)};
    lenient.rules.forgetPatternsFor(pathBelow(file, level->folder));
    return std::make_shared<const Level>(std::move(lenient));
}

bool GitIgnore::admit(const std::string& folder)
{
    Folder& own = folderAt(folder);
    if (own.isAdmitted || !own.repository)
        return own.isAdmitted;
    // A skill is ignored as a whole if its main file is; any other folder also if it ignores its own
    // .gitignore.
    const std::string main = joinPath(folder, "SKILL.md");
    const std::string ownRules = joinPath(folder, ".gitignore");
    const bool isIgnored =
        tree_.entry(main).exists()
            ? ignores(main, false)
            : own.isMatched || (tree_.entry(ownRules).exists() &&
                                matches(own, joinPath(folder, "any"), false) && ignores(ownRules, false));
    if (!isIgnored)
        return false;
    own.isMatched = false;
    own.isAdmitted = true;
    own.level = withoutPatternsFor(own.level.get(), main);
    // All that lies below it, since '0' follows '/'.
    folders_.erase(folders_.lower_bound(folder + '/'), folders_.lower_bound(folder + '0'));
    return true;
}

void GitIgnore::assumeRepositoryAt(const std::string& folder)
{
    Folder& own = folderAt(folder);
    if (own.repository)
        return;
    own.repository = std::make_shared<WorkTree>(folder);
    addIgnoreFile(own, folder);
}

void GitIgnore::addIgnoreFile(Folder& folder, std::string_view path) const
{
    IgnoreRules rules(folder.repository->letterCase());
    rules.addLines(tree_.read(joinPath(path, ".gitignore")).bytes);
    folder.level = std::make_shared<const Level>(Level{std::string(path), std::move(rules), folder.level});
}

void GitIgnore::noteListing(const std::string& folder, const FolderListing& listing)
{
    folderAt(folder, &listing);
}

std::string repositoryAround(const FileTree& tree, std::string_view path)
{
    for (; !tree.entry(joinPath(path, ".git")).exists(); path = parentOf(path)) {
        if (parentOf(path) == path)
            return {};
    }
    return std::string(path);
}

} // namespace skills
