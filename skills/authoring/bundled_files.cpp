#include "skills/authoring/bundled_files.h"

#include "skills/authoring/relink.h"
#include "skills/authoring/repository_texts.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/discovery/skill_files.h"
#include "skills/document/field_edit.h"
#include "skills/document/skill_name.h"
#include "skills/files/tree/walk.h"

namespace skills {

namespace {

std::string absoluteFolderOf(const SkillLocation& skill)
{
    return std::string(parentOf(skill.absoluteFile));
}

/// The edit that replaces `[text](target)` by its text; nothing for a reference link.
std::optional<TextEdit> unlinking(std::string_view text, const PathMention& link)
{
    const Line line = lineAt(text, link.span.begin);
    const std::size_t close = text.rfind("](", link.span.begin);
    const std::size_t open = text.rfind('[', close);
    const std::size_t end = text.find(')', link.end);
    if (close == std::string_view::npos || link.span.begin - close > 3 || open < line.begin || open > close ||
        end >= line.end())
        return std::nullopt;
    return TextEdit{{open - (open > 0 && text[open - 1] == '!' ? 1 : 0), end + 1},
                    std::string(Span{open + 1, close}.of(text))};
}

} // namespace

std::string conventionalPlace(std::string_view name)
{
    return joinPath(isScriptName(name)                                ? "scripts"
                    : isMarkdownPath(name) || suffixOf(name) == "txt" ? "references"
                                                                      : "assets",
                    name);
}

NewFile startingFile(const SkillLocation& skill, std::string name)
{
    const std::map<std::string, std::string> interpreters{{"sh", "bash"}, {"bash", "bash"}, {"py", "python3"},
                                                          {"js", "node"}, {"mjs", "node"},  {"rb", "ruby"},
                                                          {"pl", "perl"}};
    const auto interpreter = interpreters.find(suffixOf(name));
    if (interpreter != interpreters.end())
        return {std::move(name), "#!/usr/bin/env " + interpreter->second + '\n', true};
    if (name == cardFileName)
        return {std::move(name), setField(SkillDocument("", SkillDocument::Layout::OnlyYaml),
                                          {"interface", "display_name"}, titleFrom(skill.folderName))};
    return {std::move(name), ""};
}

std::string freeFileName(const FileTree& tree, const SkillLocation& skill, std::string_view name)
{
    std::string file = normalPath(trimmed(name));
    if (!skill.ownsFolder)
        throw Failure(Tr::tr("A single file cannot bundle others. Make it a skill with a folder first."));
    if (file == "." || trimmed(name).ends_with('/'))
        throw Failure(Tr::tr("Give the file a name, such as references/guide.md."));
    if (file.starts_with('/') || isWithin(file, "..") || contains(file, '\\'))
        throw Failure(Tr::tr("The file must lie inside the skill, with forward slashes in its path."));
    if (tree.entry(skill.pathOf(file)).exists())
        throw Failure(Tr::tr("%1 exists already.").arg(toQString(file)));
    return file;
}

void editTextsOf(TextDrafts& drafts, const FileTree& tree, const SkillLocation& skill,
                 const std::function<TextEdits(const std::string& path, std::string_view text)>& edit)
{
    SkillFiles files(tree, skill);
    const auto pass = [&](const std::string& path) {
        drafts.edit(path, [&](const std::string& text) { return applyEdits(text, edit(path, text)); });
    };
    if (files.error().isEmpty() && files.document().wasValidUtf8())
        pass(skill.path);
    for (const std::string& file : skill.files) {
        if (files.text(file) && !tree.entry(skill.pathOf(file)).isLink)
            pass(skill.pathOf(file));
    }
}

Proposal proposeAddFiles(const FileTree& tree, const SkillLocation& skill, const std::vector<NewFile>& files,
                         bool linksThem)
{
    TextDrafts drafts(tree);
    ChangeSet created;
    created.addBoundary(boundaryOf(tree, skill));
    for (NewFile added : files) {
        const std::string name = added.name = freeFileName(tree, skill, added.name);
        created.nameTarget(skill.pathOf(name));
        created.create(skill.folder(), std::move(added));
        drafts.edit(skill.path, [&](const std::string& text) {
            if (!linksThem || name == cardFileName || contains(text, name))
                return text;
            const std::string newline(lineEndingOf(text));
            const bool endsInList = lineAt(text, trimmedEnd(text).size()).text.starts_with("- ");
            const std::string gap = (text.ends_with(newline) ? "" : newline) +
                                    (endsInList || text.ends_with(newline + newline) ? "" : newline);
            return text + gap + "- [" + replaced(replaced(name, "[", "\\["), "]", "\\]") + "](" +
                   asLinkTarget(name) + ')' + newline;
        });
    }
    created.append(drafts.changes());
    return {created, {}};
}

Proposal proposeMoveFile(const FileTree& tree, const SkillLocation& skill, const std::string& from,
                         const std::string& to)
{
    if (normalPath(trimmed(to)) == from)
        throw Failure(Tr::tr("Give another name or folder. Links and paths are mended."));
    const std::string name = freeFileName(tree, skill, to);
    const std::string folder = absoluteFolderOf(skill);
    const Relinker relinker(tree, joinPath(folder, from), joinPath(folder, name));
    TextDrafts drafts(tree);
    editTextsOf(drafts, tree, skill, [&](const std::string& path, std::string_view text) {
        return relinker.editsFor(absolutePath(path), text, {folder});
    });
    const Boundary boundary = boundaryOf(tree, skill);
    const Relinker fromOutside(tree, joinPath(boundary.skill, from), joinPath(boundary.skill, name));
    forEachTextIn(tree, boundary, boundary.root, [&](const std::string& path, const std::string& text) {
        if (isWithin(path, boundary.skill) || !contains(text, nameOf(from)) || firstBadUtf8(text))
            return;
        drafts.edit(path, [&](const std::string& now) {
            return applyEdits(now, fromOutside.editsFor(path, now, pathBasesOf(tree, path, boundary.root)));
        });
    });
    Proposal proposal{drafts.changes()};
    proposal.changes.addBoundary(boundary);
    proposal.changes.nameTarget(skill.pathOf(name));
    proposal.remark = counted(proposal.changes.changes().size(), Tr::tr("Paths are mended in 1 file."),
                              Tr::tr("Paths are mended in %1 files."));
    proposal.changes.move(skill.pathOf(from), skill.pathOf(name));
    return proposal;
}

Proposal proposeDeleteFile(const FileTree& tree, const SkillLocation& skill, const std::string& file)
{
    const std::string folder = absoluteFolderOf(skill);
    const std::string deletedFile = joinPath(folder, file);
    const Relinker relinker(tree, deletedFile, deletedFile);
    TextDrafts drafts(tree);
    QStringList left;
    editTextsOf(drafts, tree, skill, [&](const std::string& path, std::string_view text) {
        TextEdits edits;
        if (absolutePath(path) == deletedFile)
            return edits;
        for (const PathMention& mention : findPathMentions(text, isMarkdownPath(path))) {
            const auto found = relinker.resolve(absolutePath(path), mention, {folder});
            if (!found || found->target != deletedFile)
                continue;
            if (const auto edit =
                    mention.kind == PathMention::Kind::Link ? unlinking(text, mention) : std::nullopt)
                edits.push_back(*edit);
            else
                left << toQString(nameOf(path)) + ':' +
                            QString::number(PositionFinder(text).at(mention.span.begin).line);
        }
        return edits;
    });
    const Boundary boundary = boundaryOf(tree, skill);
    RemainingMentions elsewhere(boundary.root);
    forEachTextIn(tree, boundary, boundary.root, [&](const std::string& path, const std::string& text) {
        if (!isWithin(path, boundary.skill))
            elsewhere.search(path, text, joinPath(nameOf(boundary.skill), file));
    });
    left.removeDuplicates();
    Proposal proposal{drafts.changes(),
                      left.isEmpty() ? QString()
                                     : Tr::tr("It is still named in %1.").arg(joinedWithAnd(left.mid(0, 8)))};
    proposal.remark = (QStringList{proposal.remark} + elsewhere.describe()).join('\n').trimmed();
    proposal.changes.addBoundary(boundary);
    proposal.changes.trash(skill.pathOf(file));
    return proposal;
}

} // namespace skills
