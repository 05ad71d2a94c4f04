#include "skills/authoring/convert_command.h"

#include "skills/agents/agents.h"
#include "skills/authoring/relink.h"
#include "skills/document/failure.h"
#include "skills/document/field_edit.h"
#include "skills/document/tr.h"
#include "skills/files/text_drafts.h"
#include "skills/library/skill_files.h"
#include "skills/library/skill_name.h"

namespace skills {

Proposal proposeConvertCommand(const FileTree& tree, const SkillLocation& command, std::string name)
{
    if (!command.isCommand())
        throw Failure(Tr::tr("%1 is not a legacy command.").arg(toQString(command.path)));
    name = name.empty() ? nameFrom(command.folderName) : name;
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
        // A command runs in the user's project, so its other paths are not about its own place.
        std::erase_if(links,
                      [&](const TextEdit& edit) { return !text.substr(0, edit.span.begin).ends_with("]("); });
        text = setField(SkillDocument(applyEdits(text, links)), {"name"}, name);
        if (isDescribed)
            return text;
        const std::string sent = allAgents().front()->read(files.source(files.document())).description;
        return setField(SkillDocument(text), {"description"},
                        replaced(replaced(sent, "&lt;", "<"), "&gt;", ">"));
    });

    QStringList remarks{
        name == command.folderName
            ? Tr::tr("It is still called as /%1.").arg(toQString(name))
            : Tr::tr(
                  "It is now called as /%1, not /%2. Other files that call it or link to it are not changed.")
                  .arg(toQString(name), toQString(command.folderName))};
    if (!isDescribed)
        remarks << Tr::tr("Its description is its first line, as before. Add when to use it.");
    if (files.document().fields().entry("paths") != nullptr)
        remarks << Tr::tr("Its “paths” now take effect.");
    Proposal proposal{drafts.changes(), remarks.join('\n')};
    proposal.changes.move(from, to);
    return proposal;
}

} // namespace skills
