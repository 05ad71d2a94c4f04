#include "skills/authoring/convert_command.h"

#include "skills/agents/agents.h"
#include "skills/authoring/relink.h"
#include "skills/authoring/repository_texts.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/skill_files.h"
#include "skills/document/field_edit.h"
#include "skills/document/skill_name.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/formats/json_edit.h"

namespace skills {

namespace {

/// The manifest without the `commands` entry that contains `path`.
std::string withoutCommandEntry(const std::string& manifest, Span path)
{
    const std::size_t key = manifest.rfind("\"commands\"", path.begin);
    const std::size_t value =
        key == std::string::npos ? key : manifest.find_first_not_of(": \t\r\n", key + 10);
    if (value + 1 == path.begin)
        return applyEdits(manifest, {{{value, path.end + 1}, "[]"}});
    if (value == std::string::npos || manifest[value] != '[' || manifest.find(']', value) < path.end)
        return manifest;
    const Span list{value, manifest.find(']', value) + 1};
    const std::vector<Span> items = itemsOfJsonList(list.of(manifest));
    const auto item =
        std::ranges::find_if(items, [&](Span span) { return span.shifted(value).contains(path.begin); });
    return applyEdits(manifest, {{list, removeJsonItem(list.of(manifest),
                                                       static_cast<std::size_t>(item - items.begin()))}});
}

/// Updates paths to the command, and calls of it, in the other files within the boundary.
void mendMentions(TextDrafts& drafts, const FileTree& tree, const Boundary& boundary,
                  const Relinker& relinker, const SkillLocation& command, const std::string& name)
{
    const std::string call = '/' + command.folderName;
    const auto mended = [&](const std::string& file, const std::string& text) {
        TextEdits edits = relinker.editsFor(file, text, pathBasesOf(tree, file, boundary.root));
        if (isPluginManifest(file))
            return edits.empty() ? text : withoutCommandEntry(text, edits.front().span);
        if (isMarkdownPath(file) && isWrittenForAgents(tree, file, boundary.root)) {
            for (const Span span : findWholeName(text, call)) {
                const bool isInPath = (span.begin > 0 && contains("./}~", text[span.begin - 1])) ||
                                      text.substr(span.end, 1) == "/";
                if (!isInPath)
                    edits.push_back({span, '/' + name});
            }
        }
        return applyEdits(text, edits);
    };
    forEachTextIn(tree, boundary, boundary.root, [&](const std::string& file, const std::string& text) {
        const bool mayMention = contains(text, call) || contains(text, nameOf(boundary.skill));
        if (mayMention && !isWithin(file, boundary.skill) && !firstBadUtf8(text))
            drafts.edit(file, [&](const std::string& now) { return mended(file, now); });
    });
}

} // namespace

Proposal proposeConvertCommand(const FileTree& tree, const SkillLocation& command, std::string name)
{
    if (command.kind != SkillKind::Command)
        throw Failure(Tr::tr("%1 is not a legacy command.").arg(toQString(command.path)));
    if (name.empty())
        name = nameFrom(command.folderName);
    requireValidName(name);
    const std::string from(command.ownsFolder ? parentOf(command.absoluteFile) : command.absoluteFile);
    std::string_view commands = from;
    for (std::size_t level = split(command.folderName, ':').size(); level > 0; --level)
        commands = parentOf(commands);
    const std::string folder = joinPath(parentOf(commands), "skills/" + name);
    const std::string to = command.ownsFolder ? folder : joinPath(folder, skillFileName);
    if (tree.entry(folder).exists())
        throw Failure(Tr::tr("%1 exists already.").arg(toQString(folder)));
    if (command.isLink)
        throw Failure(
            Tr::tr("%1 is a link. Convert the file that it leads to.").arg(toQString(command.path)));

    SkillFiles files(tree, command);
    const bool isDescribed = !trimmed(files.document().fields().scalar("description").value_or("")).empty();
    TextDrafts drafts(tree);
    drafts.edit(command.absoluteFile, [&](std::string text) {
        TextEdits links = Relinker(tree, from, to).editsFor(command.absoluteFile, text, {});
        // Only links are updated. A command runs in the user's project, so its other paths are not relative
        // to its file.
        std::erase_if(links,
                      [&](const TextEdit& edit) { return !text.substr(0, edit.span.begin).ends_with("]("); });
        text = setField(SkillDocument(applyEdits(text, links)), {"name"}, name);
        if (isDescribed)
            return text;
        const std::string sent = allAgents().front()->read(files.source(files.document())).description;
        return setField(SkillDocument(text), {"description"},
                        replaced(replaced(sent, "&lt;", "<"), "&gt;", ">"));
    });

    const std::string home = tree.realPath(std::string(parentOf(commands)));
    const Boundary boundary = boundaryOf(tree, command.realPlace(), home);
    mendMentions(drafts, tree, boundary, Relinker(tree, command.realPlace(), tree.realPath(to)), command,
                 name);

    QStringList remarks{name == command.folderName
                            ? Tr::tr("It is still called as /%1.").arg(toQString(name))
                            : Tr::tr("It is now called as /%1, not /%2.")
                                  .arg(toQString(name), toQString(command.folderName))};
    if (!isDescribed)
        remarks << Tr::tr("Its description is its first line, as before. Add when to use it.");
    if (files.document().fields().entry("paths") != nullptr)
        remarks << Tr::tr("Its “paths” now take effect.");
    Proposal proposal{drafts.changes(), remarks.join('\n')};
    proposal.changes.addBoundary(boundary);
    proposal.changes.nameTarget(folder);
    proposal.changes.move(from, to);
    return proposal;
}

} // namespace skills
