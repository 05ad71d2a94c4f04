#include "skills/files/changes/boundary.h"

#include "skills/base/tr.h"
#include "skills/files/tree/disk_tree.h"

#include <QDir>

namespace skills {
namespace {

bool holdsHome(const FileTree& tree, std::string_view folder)
{
    return isWithin(tree.realPath(QDir::homePath().toStdString()), folder);
}

/// Resolves the links in a path's folders, but not the last name, which may itself be a link.
std::string realEntry(const FileTree& tree, const std::string& path)
{
    const std::string absolute = absolutePath(path);
    return joinPath(tree.realPath(std::string(parentOf(path.starts_with('.') ? absolute : path))),
                    nameOf(absolute));
}

} // namespace

std::string projectRepositoryOf(const FileTree& tree, const std::string& path)
{
    const std::string repository = repositoryAround(tree, path);
    const std::string home = tree.realPath(QDir::homePath().toStdString());
    const bool isHome = isWithin(home, repository) && isWithin(path, home);
    return isHome ? std::string() : repository;
}

Boundary boundaryOf(const FileTree& tree, const std::string& skill, const std::string& library)
{
    if (std::string repository = projectRepositoryOf(tree, skill); !repository.empty())
        return {std::move(repository), skill};
    std::string_view root = parentOf(skill);
    // Skills may be grouped in folders below their skills folder.
    for (std::string_view above = root; !holdsHome(tree, above); above = parentOf(above)) {
        if (nameOf(above) == "skills") {
            root = above;
            break;
        }
    }
    if (holdsHome(tree, root))
        root = skill;
    return {!library.empty() && isWithin(root, library) ? library : std::string(root), skill};
}

bool isInPluginCache(std::string_view path)
{
    const std::size_t at = path.find("/plugins/cache/");
    // A repository of plugins may have one that is named "cache"; a cache holds MARKETPLACE/PLUGIN/VERSION/….
    return at != std::string_view::npos &&
           (nameOf(path.substr(0, at)).starts_with('.') ||
            repositoryAround(DiskTree(), path.substr(0, at)).empty()) &&
           countOf(path.substr(at), '/') > 5;
}

BoundaryGuard::BoundaryGuard(const FileTree& tree, const ChangeSet& changes)
    : tree_(tree), ignore_(tree, GitIgnore::InDoubt::Ignored)
{
    for (const auto& [root, skill] : changes.boundaries()) {
        roots_.insert(root);
        skills_.insert(skill);
        // If the skill is in a git-ignored skills folder, the other skills there are in use too, and may be
        // changed.
        if (const std::string skillsFolder(parentOf(skill));
            isWithin(skillsFolder, root) && ignore_.ignores(skill, true))
            ignore_.admit(skillsFolder);
        ignore_.admit(skill);
    }
    for (const std::string& target : changes.targets())
        targets_.insert({realEntry(tree, target), tree.realPath(target)});
}

bool BoundaryGuard::isNamed(std::string_view real) const
{
    for (; !targets_.contains(real); real = parentOf(real)) {
        if (parentOf(real) == real)
            return false;
    }
    return true;
}

QString BoundaryGuard::whyRefused(const Change& step)
{
    QString reason =
        whyRefused(step.path, step.kind == Change::Kind::Write || step.kind == Change::Kind::SetMode);
    if (!reason.isEmpty() || step.kind != Change::Kind::Move)
        return reason;
    // A skill that is its own boundary can still be renamed within its parent folder.
    const std::string from = realEntry(tree_, step.path);
    const bool isRename = skills_.contains(from) && parentOf(from) == parentOf(realEntry(tree_, step.other));
    return isRename ? QString() : whyRefused(step.other, false);
}

QString BoundaryGuard::whyRefused(const std::string& path, bool followsLink)
{
    const std::string real = followsLink ? tree_.realPath(path) : realEntry(tree_, path);
    if (isInPluginCache(real))
        return Tr::tr("%1 is an agent's copy of a plugin. Change the plugin's source instead.")
            .arg(toQString(path));
    if (isNamed(real) || skills_.contains(real))
        return {};
    for (std::string_view above = real; !roots_.contains(above); above = parentOf(above)) {
        const bool isOtherRepository = above != real && tree_.entry(joinPath(above, ".git")).exists();
        if (parentOf(above) != above && nameOf(above) != ".git" && !isOtherRepository)
            continue;
        if (real == absolutePath(path))
            return Tr::tr("%1 lies outside the skill's repository.").arg(toQString(path));
        return Tr::tr("%1 leads out of the skill's repository, to %2.").arg(toQString(path), toQString(real));
    }
    const FileEntry entry = tree_.entry(real);
    if (ignore_.ignores(real, entry.kind == FileKind::Folder && !entry.isLink))
        return Tr::tr("Git ignores %1.").arg(toQString(path));
    return {};
}

void BoundaryGuard::forEachFile(
    const std::string& folder,
    const std::function<void(const std::string& path, const FileEntry& entry)>& visit)
{
    const FolderListing listing = tree_.list(folder);
    if (!roots_.contains(folder) && std::ranges::binary_search(listing.entries, ".git", {}, &FileEntry::name))
        return;
    ignore_.noteListing(folder, listing);
    for (const FileEntry& entry : listing.entries) {
        const std::string path = joinPath(folder, entry.name);
        const bool isFolder = entry.kind == FileKind::Folder && !entry.isLink;
        if (entry.name == ".git" || entry.name == "node_modules" || ignore_.ignores(path, isFolder))
            continue;
        if (isFolder)
            forEachFile(path, visit);
        else if (entry.isLink || entry.kind == FileKind::File)
            visit(path, entry);
    }
}

Proposal withinBoundaries(const FileTree& tree, const Proposal& proposal)
{
    constexpr qsizetype mostNamed = 10;
    BoundaryGuard guard(tree, proposal.changes);
    ChangeSet allowed = proposal.changes.withoutSteps();
    QStringList lines;
    for (const Change& step : proposal.changes.changes()) {
        if (const QString reason = guard.whyRefused(step); reason.isEmpty())
            allowed.add(step);
        else
            lines << Tr::tr("%1 It is left as it is.").arg(reason);
    }
    lines = shortList(lines, mostNamed);
    if (!proposal.remark.isEmpty())
        lines.prepend(proposal.remark);
    return {allowed, lines.join('\n')};
}

} // namespace skills
