#include "skills/authoring/scaffold.h"

#include "skills/agents/agents.h"
#include "skills/base/failure.h"
#include "skills/base/tr.h"
#include "skills/discovery/installed.h"
#include "skills/document/fields.h"
#include "skills/document/skill_name.h"

namespace skills {

QString howToCall(const NewSkill& skill)
{
    QStringList ways;
    const auto agents = skill.agents.empty() ? Targets::byDefault().agents : skill.agents;
    for (const Agent* agent : agents) {
        const QString pattern = toQString(agent->facts().callPattern);
        ways << (pattern.isEmpty()
                     ? Tr::tr("In %1, ask for what the description says.").arg(agent->title())
                     : Tr::tr("In %1, type %2.").arg(agent->title(), pattern.arg(toQString(skill.name))));
    }
    return joinedSentences(
        QStringList{skill.agents.empty() ? Tr::tr("Once it lies in an agent's skills folder:") : QString()} +
        ways);
}

Proposal proposeNewSkill(const FileTree& tree, const NewSkill& skill)
{
    requireValidName(skill.name);
    const std::string description(trimmed(skill.description));
    if (const std::size_t limit = findField("description")->limit; characterCount(description) > limit)
        throw Failure(Tr::tr("The description has %1 characters; the limit is %2.")
                          .arg(grouped(characterCount(description)), grouped(limit)));
    const std::vector<std::string> folders =
        skill.agents.empty() ? std::vector{skill.folder}
                             : foldersToInstallInto(tree, Targets{skill.agents}.ids(),
                                                    installationFor(skill.folder), skill.scope);
    const std::string real = joinPath(folders.front(), skill.name);

    Proposal proposal{{}, howToCall(skill)};
    for (NewFile& file : fillTemplate(
             tree, skill.source, skill.name,
             description.empty() ? Tr::tr("[TODO: say what the skill does, and when to use it]").toStdString()
                                 : description))
        proposal.changes.create(real, std::move(file));
    for (const std::string& folder : folders) {
        const std::string path = joinPath(folder, skill.name);
        if (tree.entry(path).exists())
            throw Failure(Tr::tr("%1 exists already.").arg(toQString(path)));
        proposal.changes.nameTarget(path);
        if (path != real)
            proposal.changes.link(path, relativePath(tree.realPath(real), tree.realPath(folder)));
    }
    return proposal;
}

} // namespace skills
