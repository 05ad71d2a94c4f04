#include "skills/authoring/rename.h"

#include "skills/authoring/renamed_switches.h"
#include "skills/authoring/renamer.h"
#include "skills/authoring/repository_texts.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/origin.h"
#include "skills/document/field_edit.h"
#include "skills/inspection/shipped_files.h"

namespace skills {
namespace {

void requireFree(const FileTree& tree, const std::string& path)
{
    if (tree.entry(path).exists())
        throw Failure(Tr::tr("%1 exists already.").arg(toQString(path)));
}

/// A link as SKILL.md in a folder of the skill's name, by which some agent has the skill.
bool makesMirror(const FileTree& tree, const SkillFolder& folder, const SkillFolder::Link& link)
{
    return nameOf(link.path) == skillFileName && nameOf(parentOf(link.path)) == nameOf(folder.path) &&
           tree.realPath(link.path) == joinPath(folder.path, skillFileName);
}

/// The folder, and the links and mirrors that bear its name.
std::set<std::string> placesOf(const FileTree& tree, const SkillFolder& folder)
{
    std::set<std::string> places{folder.path};
    for (const SkillFolder::Link& link : folder.links) {
        if (nameOf(link.path) == nameOf(folder.path))
            places.insert(link.path);
    }
    for (const SkillFolder::Link& link : folder.linksInto) {
        if (makesMirror(tree, folder, link))
            places.emplace(parentOf(link.path));
    }
    return places;
}

class Rename {
public:
    Rename(const FileTree& tree, const SkillLocation& skill, const std::string& name, const std::string& root)
        : tree_(tree), name_(name),
          boundary_(boundaryOf(tree, skill.realPlace(), root.empty() ? skill.realRoot : root)),
          folder_(tree, skill, boundary_), places_(placesOf(tree, folder_)),
          renamer_(tree, skill, name, places_, boundary_.root), drafts_(tree), remaining_(boundary_.root)
    {
        changes_.addBoundary(boundary_);
        const bool isInRepository = !projectRepositoryOf(tree, folder_.path).empty();
        mendFile(joinPath(folder_.path, skillFileName), tree.read(skill.path).bytes);
        mendFilesIn(boundary_, folder_.path);
        if (root.empty() || (isInRepository && isWithin(boundary_.root, root))) {
            mendFilesIn(boundary_, boundary_.root);
            // A skills folder that git ignores is not reached from the repository's root.
            if (isWithin(parentOf(folder_.path), boundary_.root))
                mendFilesIn(boundary_, std::string(parentOf(folder_.path)));
            mendWhatAgentsLoad();
        } else if (!isInRepository) {
            mendFilesIn({root, folder_.path}, root);
        } else if (isWithin(root, boundary_.root)) {
            mendFilesIn(boundary_, root);
        }
        if (isInRepository)
            searchSuperproject();
        // A plugin's manifest lists the skill, and lies above its skills folder.
        for (std::string_view above = folder_.path;
             parentOf(above) != above && !(isInRepository && above == boundary_.root);) {
            const std::string manifests = joinPath(above = parentOf(above), ".claude-plugin");
            if (tree.entry(manifests).exists())
                mendFilesIn(isInRepository ? boundary_ : Boundary{manifests, folder_.path}, manifests);
        }
    }

    Proposal propose()
    {
        const std::vector<std::string> settings =
            renameSwitches(drafts_, tree_, folder_, renamer_.oldNames(), name_);
        for (const std::string& file : settings)
            changes_.nameTarget(file);
        changes_.append(drafts_.changes());
        const auto others = std::ranges::count_if(
            changes_.changes(), [&](const Change& change) { return !isWithin(change.path, folder_.path); });
        QStringList lines;
        if (others > 0)
            lines << counted(others, Tr::tr("1 file outside the skill mentions it."),
                             Tr::tr("%1 files outside the skill mention it."));
        if (nameOf(folder_.path) != name_) {
            mendLinks();
            moveFolders();
            lines << copyOrigin();
        }
        if (changes_.isEmpty())
            return {{}, Tr::tr("That is its name already.")};
        lines += remaining_.describe();
        lines.removeAll({});
        if (lines.isEmpty() && folder_.links.empty() && folder_.linksInto.empty())
            lines << Tr::tr("No file outside the skill mentions it.");
        GitIgnore git(tree_, GitIgnore::InDoubt::Kept);
        if (!git.ignores(folder_.path, true) && git.ignores(renamed(folder_.path), true))
            lines.prepend(Tr::tr("Git ignores a folder named %1. Add it with “git add --force”.")
                              .arg(toQString(name_)));
        return {changes_, lines.join('\n')};
    }

private:
    std::string renamed(std::string_view place) const { return joinPath(parentOf(place), name_); }

    void mendFilesIn(const Boundary& boundary, const std::string& folder)
    {
        changes_.addBoundary(boundary);
        forEachTextIn(tree_, boundary, folder,
                      [this](const std::string& file, const std::string& text) { mendFile(file, text); });
    }

    /// The project's own skills, commands, settings and instructions are in use even where git ignores them.
    void mendWhatAgentsLoad()
    {
        std::set<std::string> holders{boundary_.root};
        for (const std::string& folder : folder_.agentsFolders) {
            const std::string real = tree_.realPath(folder);
            if (!isWithin(real, boundary_.root) ||
                repositoryAround(tree_, real) != repositoryAround(tree_, boundary_.root))
                continue;
            mendFilesIn({boundary_.root, real}, real);
            if (isWithin(parentOf(real), boundary_.root))
                holders.emplace(parentOf(real));
        }
        for (const std::string& holder : holders) {
            for (const FileEntry& entry : tree_.list(holder).entries) {
                const std::string file = joinPath(holder, entry.name);
                const bool isLoaded = isWrittenForAgents(tree_, file, holder) ||
                                      (holder != boundary_.root && entry.name.starts_with("settings"));
                if (entry.kind != FileKind::File || entry.isLink || !isLoaded || isWithin(file, folder_.path))
                    continue;
                changes_.addBoundary({boundary_.root, file});
                mendFile(file, tree_.read(file).bytes);
            }
        }
    }

    /// A repository that holds this one as a submodule is not ours to change, but its owner should know.
    void searchSuperproject()
    {
        const std::string outer = projectRepositoryOf(tree_, std::string(parentOf(boundary_.root)));
        if (outer.empty() ||
            !contains(tree_.read(joinPath(outer, ".gitmodules")).bytes, pathBelow(boundary_.root, outer)))
            return;
        if (boundary_.root == folder_.path && nameOf(folder_.path) != name_)
            throw Failure(Tr::tr("%1 is a git submodule. Move it with “git mv” first, then rename it to its "
                                 "folder's new name.")
                              .arg(toQString(folder_.path)));
        forEachTextIn(tree_, {outer, outer}, outer, [this](const std::string& file, const std::string& text) {
            remaining_.search(file, text, renamer_.oldNames().front());
        });
    }

    void mendFile(const std::string& file, const std::string& text)
    {
        if (!seen_.insert(tree_.realPath(file)).second)
            return;
        const std::string mended = renamer_.rewritten(file, text);
        if (mended != text)
            drafts_.edit(file, [&](const std::string& now) {
                return now == text ? mended : renamer_.rewritten(file, now);
            });
        for (const std::string& old : renamer_.oldNames()) {
            if (old != name_)
                remaining_.search(isWithin(file, folder_.path)
                                      ? joinPath(renamed(folder_.path), pathBelow(file, folder_.path))
                                      : file,
                                  mended, old);
        }
    }

    void mendLinks()
    {
        for (const auto* links : {&folder_.links, &folder_.linksInto}) {
            for (const SkillFolder::Link& link : *links) {
                const std::string path = places_.contains(link.path) ? renamed(link.path) : link.path;
                const std::string target = renamer_.retargeted(parentOf(link.path), link.target);
                if (link.isInstalled) {
                    const std::string place =
                        makesMirror(tree_, folder_, link) ? std::string(parentOf(link.path)) : link.path;
                    changes_.nameTarget(place);
                    changes_.nameTarget(renamed(place));
                }
                if (path == link.path && target == link.target)
                    continue;
                if (path != link.path)
                    requireFree(tree_, path);
                changes_.unlink(link.path, link.target);
                changes_.link(path, target);
            }
        }
    }

    // The real folder goes last, since it may hold the others.
    void moveFolders()
    {
        for (const std::string& place : places_) {
            if (place == folder_.path || tree_.entry(place).isLink)
                continue;
            requireFree(tree_, renamed(place));
            changes_.move(place, renamed(place));
        }
        // Where letter case does not count, a folder is in the way of its own new spelling.
        if (tree_.realPath(renamed(folder_.path)) != folder_.path)
            requireFree(tree_, renamed(folder_.path));
        changes_.move(folder_.path, renamed(folder_.path));
    }

    // The old record stays, for when git takes the rename back.
    QString copyOrigin()
    {
        std::optional<Origin> origin = Origin::at(folder_.path);
        if (!origin)
            return {};
        const std::string main = tree_.read(joinPath(folder_.path, skillFileName)).bytes;
        FileDigest& installed = origin->prints[std::string(skillFileName)];
        if (installed.digest == FileDigest::of(NewFile{.bytes = main}).digest)
            installed.digest =
                FileDigest::of(NewFile{.bytes = setField(SkillDocument(main), {"name"}, name_)}).digest;
        origin->folder = renamed(folder_.path);
        origin->renamedTo = name_;
        return origin->addRecord(changes_);
    }

    const FileTree& tree_;
    std::string name_;
    Boundary boundary_;
    SkillFolder folder_;
    std::set<std::string> places_;
    Renamer renamer_;
    TextDrafts drafts_;
    RemainingMentions remaining_;
    std::set<std::string> seen_;
    ChangeSet changes_;
};

} // namespace

Proposal proposeRename(const FileTree& tree, const SkillLocation& skill, const std::string& name,
                       const std::string& root)
{
    return Rename(tree, skill, name, root.empty() ? root : tree.realPath(root)).propose();
}

Proposal proposeDuplicate(const FileTree& tree, const SkillLocation& skill, const std::string& name)
{
    const std::string from = skill.realPlace();
    const std::string to = joinPath(parentOf(parentOf(skill.absoluteFile)), name);
    const Renamer renamer(tree, skill, name, {from}, boundaryOf(tree, skill).root);
    requireFree(tree, to);
    // What git ignores in the original it might not ignore in the copy.
    ShippedFiles shipped = listShippedFiles(tree, skill, {});
    for (const LeftOut& out : shipped.leftOut) {
        if (out.reason == LeftOut::Reason::LinkOutside)
            shipped.files.push_back(out.name);
    }
    std::erase_if(shipped.leftOut,
                  [](const LeftOut& out) { return out.reason == LeftOut::Reason::LinkOutside; });

    Proposal proposal{
        {},
        joinedSentences(
            {Tr::tr("Give the copy a description of its own, or the model cannot choose between the two."),
             describeLeftOut(shipped.leftOut)})};
    proposal.changes.nameTarget(to);
    for (const std::string& file : shipped.files) {
        const std::string path = joinPath(from, file);
        if (const FileEntry entry = tree.entry(path); entry.isLink && file != skillFileName) {
            proposal.changes.link(joinPath(to, file), entry.linkTarget);
            continue;
        }
        NewFile copy = copyOfFile(tree, skill.pathOf(file), file);
        copy.bytes = renamer.rewritten(path, copy.bytes);
        proposal.changes.create(to, std::move(copy));
    }
    return proposal;
}

} // namespace skills
