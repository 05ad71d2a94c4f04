#include "skills/files/git/git_history.h"

#include "skills/files/git/git_repository.h"
#include "skills/files/tree/paths.h"

#include <QDateTime>
#include <QStringList>

#include <map>

namespace skills {

namespace {

/// The files in which a commit differs from its first parent. A merge commit counts as changing none.
std::vector<std::string> filesChangedBy(const GitRepository& repository, const git_commit* commit)
{
    GitObject<git_commit, git_commit_free> parent;
    GitObject<git_tree, git_tree_free> before;
    GitObject<git_tree, git_tree_free> after;
    GitObject<git_diff, git_diff_free> diff;
    std::vector<std::string> files;
    if (git_commit_parent(parent.out(), commit, 0) == 0)
        git_commit_tree(before.out(), parent.get());
    if (git_commit_parentcount(commit) > 1 || git_commit_tree(after.out(), commit) != 0 ||
        git_diff_tree_to_tree(diff.out(), repository.get(), before.get(), after.get(), nullptr) != 0)
        return files;
    for (std::size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i)
        files.push_back(joinPath(repository.folder(), git_diff_get_delta(diff.get(), i)->new_file.path));
    return files;
}

} // namespace

std::vector<LastChange> findLastChanges(const std::vector<std::string>& paths, const IsWanted& isWanted)
{
    constexpr int mostCommits = 2000;
    std::vector<LastChange> changes(paths.size());
    const GitRepository repository(paths.empty() ? "/" : paths.front());
    GitObject<git_revwalk, git_revwalk_free> walk;
    if (!repository.isOpen() || git_revwalk_new(walk.out(), repository.get()) != 0 ||
        git_revwalk_push_head(walk.get()) != 0)
        return changes;
    std::map<std::string_view, std::size_t> waiting;
    for (std::size_t i = 0; i < paths.size(); ++i)
        waiting[paths[i]] = i;
    git_oid id{};
    for (int seen = 0;
         seen < mostCommits && !waiting.empty() && isWanted() && git_revwalk_next(&id, walk.get()) == 0;
         ++seen) {
        GitObject<git_commit, git_commit_free> commit;
        if (git_commit_lookup(commit.out(), repository.get(), &id) != 0)
            break;
        const git_signature* author = git_commit_author(commit.get());
        for (const std::string& file : filesChangedBy(repository, commit.get())) {
            for (std::string_view path = file; parentOf(path) != path; path = parentOf(path)) {
                if (const auto found = waiting.extract(path))
                    changes[found.mapped()] = {
                        QDateTime::fromSecsSinceEpoch(author->when.time, Qt::UTC).date(),
                        QString::fromUtf8(author->name)};
            }
        }
    }
    return changes;
}

QStringList revisionsAround(const std::string& path)
{
    const GitRepository repository(path);
    GitObject<git_branch_iterator, git_branch_iterator_free> branches;
    if (!repository.isOpen() ||
        git_branch_iterator_new(branches.out(), repository.get(), GIT_BRANCH_ALL) != 0)
        return {};
    QStringList names{"HEAD"};
    for (git_branch_t kind{};;) {
        GitObject<git_reference, git_reference_free> branch;
        if (git_branch_next(branch.out(), &kind, branches.get()) != 0)
            return names;
        names << QString::fromUtf8(git_reference_shorthand(branch.get()));
    }
}

} // namespace skills
