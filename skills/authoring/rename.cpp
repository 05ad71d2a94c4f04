#include "skills/authoring/rename.h"

#include "skills/authoring/relink.h"
#include "skills/authoring/skill_folder.h"
#include "skills/document/failure.h"
#include "skills/document/field_edit.h"
#include "skills/document/tr.h"
#include "skills/files/text_drafts.h"
#include "skills/files/walk.h"
#include "skills/library/plugins.h"
#include "skills/library/skill_name.h"

#include <set>

namespace skills {

namespace {

/// A skill that was named by itself has not been searched for from above, where its plugin's manifest lies.
std::string pluginOf(const FileTree& tree, const SkillLocation& skill)
{
    std::vector<FileProblem> ignored;
    for (std::string folder = skill.absoluteFile; skill.plugin.empty() && parentOf(folder) != folder;) {
        folder = std::string(parentOf(folder));
        for (const Plugin& plugin : readPlugins(tree, folder, folder, ignored)) {
            if (isWithin(skill.absoluteFile, plugin.folder))
                return plugin.name;
        }
    }
    return skill.plugin;
}

/// Rewrites texts for one skill's new name.
class Renamer {
public:
    Renamer(const FileTree& tree, const SkillLocation& skill, std::string from, const std::string& name)
        : tree_(tree), plugin_(pluginOf(tree, skill)), name_(name), from_(std::move(from)),
          to_(joinPath(parentOf(from_), name)),
          relinker_(tree, from_, to_), oldNames_{std::string(nameOf(from_))}
    {
        if (skill.kind != SkillLocation::Kind::Skill)
            throw Failure(Tr::tr("%1 is not a skill in a folder of its own. Make it one first.")
                              .arg(toQString(skill.path)));
        requireValidName(name);
        const SkillDocument document(readOrFail(tree, skill.path));
        if (const QString reason = whyFieldsAreLocked(document); !reason.isEmpty())
            throw Failure(Tr::tr("%1 cannot be changed. %2").arg(toQString(skill.path), reason));
        // A name that a neighbour's folder has is that neighbour's to be called by.
        const std::string declared(trimmed(document.fields().scalar("name").value_or("")));
        if (!declared.empty() && !tree.entry(joinPath(parentOf(from_), declared)).exists())
            oldNames_.push_back(declared);
    }

    const std::string& to() const { return to_; }

    bool mayChange(const std::string& file, std::string_view bytes) const
    {
        const auto isNamed = [&](const std::string& old) {
            return contains(bytes, old) || contains(bytes, asLinkTarget(old));
        };
        return file == joinPath(from_, skillFileName) || (std::ranges::any_of(oldNames_, isNamed) &&
                                                          encodingOf(bytes) == SkillDocument::Encoding::Utf8);
    }

    std::string rewritten(const std::string& file, const std::string& text) const
    {
        const std::vector<std::string> bases = basesOf(file);
        TextEdits edits = relinker_.editsFor(file, text, bases);

        // `./name` and `name/<tag>` are a module, a program or a branch, unless the text lies beside the
        // skill or is a manifest.
        const bool isManifest = nameOf(parentOf(file)).ends_with("-plugin");
        std::erase_if(edits, [&](const TextEdit& edit) {
            const bool isBareName =
                normalPath(edit.span.of(text)) == oldNames_.front() && normalPath(edit.text) == name_;
            return isBareName && !isManifest && parentOf(file) != parentOf(from_);
        });
        addInstalledPaths(edits, file, text, bases);
        if (isMarkdownPath(file) || file.ends_with(cardFileName) || isManifest)
            addCalls(edits, file, text);
        const std::string mended = applyEdits(text, edits);
        return file == joinPath(from_, skillFileName) ? setField(SkillDocument(mended), {"name"}, name_)
                                                      : mended;
    }

private:
    /// The file's own skill first, then every folder above the file.
    std::vector<std::string> basesOf(const std::string& file) const
    {
        std::vector<std::string> bases;
        for (std::string_view folder = file; parentOf(folder) != folder;)
            bases.emplace_back(folder = parentOf(folder));
        std::stable_partition(bases.begin(), bases.end(), [&](const std::string& folder) {
            return tree_.entry(joinPath(folder, skillFileName)).exists();
        });
        return bases;
    }

    /// `~/.claude/skills/old/…` and the like, unless that is another skill's folder here.
    void addInstalledPaths(TextEdits& edits, const std::string& file, std::string_view text,
                           const std::vector<std::string>& bases) const
    {
        const std::string wanted = "/skills/" + oldNames_.front() + '/';
        for (const PathMention& mention : findPathMentions(text, isMarkdownPath(file))) {
            const std::size_t at = ('/' + std::string(mention.span.of(text)) + '/').find(wanted);
            if (at == std::string::npos)
                continue;
            const auto found = relinker_.resolve(file, mention, bases);
            const bool isThisSkill = found
                                         ? !isWithin(found->target, from_) &&
                                               isWithin(tree_.realPath(found->target), tree_.realPath(from_))
                                         : !meansNamesake(file);
            const std::size_t begin = mention.span.begin + at + std::string_view("skills/").size();
            if (isThisSkill)
                edits.push_back({{begin, begin + oldNames_.front().size()}, name_});
        }
    }

    void addCalls(TextEdits& edits, const std::string& file, std::string_view text) const
    {
        const bool isNearest = !meansNamesake(file);
        for (const SkillCall& call : findSkillCalls(text)) {
            const bool isMeant =
                call.scope.empty() || call.scope == "skill" ? isNearest : call.scope == plugin_;
            if (holds(oldNames_, call.name.of(text)) && isMeant)
                edits.push_back({call.name, name_});
        }
    }

    /// Whether another skill of the old name lies nearer to the file.
    bool meansNamesake(const std::string& file) const
    {
        for (std::string_view folder = parentOf(file); !isWithin(from_, folder); folder = parentOf(folder)) {
            for (const std::string& shelf : {std::string(folder), joinPath(folder, "skills")}) {
                const std::string other = joinPath(shelf, oldNames_.front());
                if (tree_.entry(joinPath(other, skillFileName)).exists())
                    return tree_.realPath(other) != tree_.realPath(from_);
            }
        }
        return false;
    }

    const FileTree& tree_;
    std::string plugin_;
    std::string name_;
    std::string from_;
    std::string to_;
    Relinker relinker_;
    std::vector<std::string> oldNames_; // the folder's first
};

void requireFree(const FileTree& tree, const std::string& path)
{
    if (tree.entry(path).exists())
        throw Failure(Tr::tr("%1 exists already.").arg(toQString(path)));
}

} // namespace

Proposal proposeRename(const FileTree& tree, const SkillLocation& skill, const std::string& name,
                       const std::vector<std::string>& roots)
{
    const SkillFolder folder(tree, skill, roots);
    const Renamer renamer(tree, skill, folder.path, name);
    const bool movesFolder = renamer.to() != folder.path;
    if (movesFolder && tree.realPath(renamer.to()) != tree.realPath(folder.path))
        requireFree(tree, renamer.to());

    std::vector<std::string> searched{folder.path};
    std::ranges::transform(roots, std::back_inserter(searched), absolutePath);
    for (std::string_view above = folder.path; parentOf(above) != above;)
        searched.push_back(joinPath(above = parentOf(above), ".claude-plugin"));
    TextDrafts drafts(tree);
    std::set<std::string> done;
    for (const std::string& root : searched) {
        forEachFileUnder(tree, root, [&](const std::string& file, const FileEntry& entry) {
            const bool isMain = file == joinPath(folder.path, skillFileName);
            if ((isMain || !entry.isLink) && renamer.mayChange(file, tree.read(file).bytes) &&
                done.insert(tree.realPath(file)).second)
                drafts.edit(file, [&](const std::string& text) { return renamer.rewritten(file, text); });
        });
    }

    Proposal proposal{drafts.changes()};
    const std::size_t others =
        static_cast<std::size_t>(std::ranges::count_if(proposal.changes.changes(), [&](const Change& change) {
            return !isWithin(change.path, folder.path);
        }));
    proposal.remark = others == 0 ? Tr::tr("No file outside the skill mentions it.")
                                  : counted(others, Tr::tr("1 file outside the skill mentions it."),
                                            Tr::tr("%1 files outside the skill mention it."));
    proposal.changes.move(folder.path, renamer.to());
    for (const SkillFolder::Link& link : movesFolder ? folder.links : std::vector<SkillFolder::Link>()) {
        const std::string holder(parentOf(link.path));
        const std::string target = joinPath(tree.realPath(std::string(parentOf(folder.path))), name);
        proposal.changes.unlink(link.path, link.target);
        proposal.changes.link(nameOf(link.path) == nameOf(folder.path) ? joinPath(holder, name) : link.path,
                              link.target.starts_with('/') ? target
                                                           : relativePath(target, tree.realPath(holder)));
    }
    for (const SkillFolder::Link& link : movesFolder ? folder.linksInto : std::vector<SkillFolder::Link>()) {
        const std::string real = tree.realPath(folder.path);
        const std::string target =
            joinPath(joinPath(parentOf(real), name), pathBelow(tree.realPath(link.path), real));
        proposal.changes.unlink(link.path, link.target);
        proposal.changes.link(link.path,
                              link.target.starts_with('/')
                                  ? target
                                  : relativePath(target, tree.realPath(std::string(parentOf(link.path)))));
    }
    if (proposal.changes.isEmpty())
        proposal.remark = Tr::tr("That is its name already.");
    return proposal;
}

Proposal proposeDuplicate(const FileTree& tree, const SkillLocation& skill, const std::string& name)
{
    const std::string from(parentOf(skill.absoluteFile));
    const Renamer renamer(tree, skill, from, name);
    requireFree(tree, renamer.to());
    Proposal proposal{
        {}, Tr::tr("Give the copy a description of its own, or the model cannot choose between the two.")};
    forEachFileUnder(tree, from, [&](const std::string& file, const FileEntry& listed) {
        const std::string copy = joinPath(renamer.to(), pathBelow(file, from));
        if (listed.isLink && file != skill.absoluteFile)
            return proposal.changes.link(copy, tree.entry(file).linkTarget);
        const std::string bytes = readOrFail(tree, file);
        proposal.changes.create(copy, renamer.mayChange(file, bytes) ? renamer.rewritten(file, bytes) : bytes,
                                tree.entry(file).isExecutable);
    });
    return proposal;
}

} // namespace skills
