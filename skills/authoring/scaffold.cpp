#include "skills/authoring/scaffold.h"

#include "skills/agents/agents.h"
#include "skills/document/failure.h"
#include "skills/document/fields.h"
#include "skills/document/tr.h"
#include "skills/library/skill_name.h"

namespace skills {

namespace {

bool readsFolder(const Agent& agent, const SkillsFolder& wanted)
{
    return std::ranges::any_of(agent.facts().folders, [&](const SkillsFolder& own) {
        return own.path == wanted.path && own.scope == wanted.scope;
    });
}

} // namespace

std::vector<std::string> skillsFoldersFor(const FileTree& tree, const std::vector<const Agent*>& agents,
                                          const std::string& base, SkillsFolder::Scope scope)
{
    std::vector<SkillsFolder> choices;
    for (const Agent* agent : agents)
        std::ranges::copy_if(
            agent->facts().folders, std::back_inserter(choices),
            [&](const SkillsFolder& own) { return own.scope == scope && !own.holdsCommands; });
    std::ranges::stable_sort(choices, std::greater(), [](const SkillsFolder& choice) {
        return std::ranges::count_if(allAgents(),
                                     [&](const Agent* agent) { return readsFolder(*agent, choice); });
    });
    std::vector<const Agent*> waiting = agents;
    std::vector<std::string> folders;
    for (const SkillsFolder& choice : choices) {
        const std::string folder = joinPath(base, choice.path);
        const bool isLinkedAlready = std::ranges::any_of(
            folders, [&](const std::string& other) { return tree.realPath(other) == tree.realPath(folder); });
        if (std::erase_if(waiting, [&](const Agent* agent) { return readsFolder(*agent, choice); }) > 0 &&
            !isLinkedAlready)
            folders.push_back(folder);
    }
    if (!waiting.empty())
        throw Failure(Tr::tr("%1 has no skills folder of its own.").arg(waiting.front()->title()));
    return folders;
}

QString howToCall(const NewSkill& skill)
{
    QStringList ways;
    for (const Agent* agent : skill.agents.empty() ? Targets::byDefault().agents : skill.agents) {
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
                             : skillsFoldersFor(tree, skill.agents, skill.folder, skill.scope);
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
