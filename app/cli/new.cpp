#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/authoring/scaffold.h"
#include "skills/base/failure.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {

using namespace skills;

namespace {

struct NewOptions {
    NewSkill skill{.folder = "."};
    std::string source = "minimal";
    std::vector<std::string> agents;
    bool isPersonal = false;
    ChangeOptions changes;
};

SkillTemplate chosenTemplate(const std::string& id, const std::string& near)
{
    QStringList ids;
    for (const SkillTemplate& known : findTemplates(DiskTree(), near)) {
        if (known.id == id)
            return known;
        ids << toQString(known.id);
    }
    if (DiskTree().entry(id).kind != FileKind::Folder)
        throw Failure(Tr::tr("There is no template “%1”. Give a folder, or one of: %2.")
                          .arg(toQString(id), ids.join(", ")));
    return {id, {}, absolutePath(id)};
}

Exit runNew(const NewOptions& options)
{
    const auto lock = beginWriting(!options.changes.diff);
    NewSkill skill = options.skill;
    skill.source = chosenTemplate(options.source, skill.folder);
    std::ranges::transform(options.agents, std::back_inserter(skill.agents), findAgent);
    if (options.isPersonal)
        skill.scope = Scope::Personal;
    options.changes.carryOut(proposeNewSkill(DiskTree(), skill));
    return Exit::Fine;
}

} // namespace

Run defineNew(CLI::App& command)
{
    const auto options = std::make_shared<NewOptions>();
    command.add_option("NAME", options->skill.name, "Lower-case letters, digits and single hyphens")
        ->required();
    CLI::Option* in = command.add_option(
        "--in", options->skill.folder, "The folder to make it in or, with --agent, the project (default: .)");
    command.add_option("--description", options->skill.description, "What it does, and when to use it");
    command.add_option(
        "--template", options->source,
        "minimal (the default), workflow, cli-wrapper, review-checklist, full, a team's own, or a folder");
    CLI::Option* agents =
        command
            .add_option("--agent", options->agents, "Put it in this agent's skills folder; may be repeated")
            ->check(CLI::IsMember(agentIds()))
            ->allow_extra_args(false);
    command.add_flag("--user", options->isPersonal, "Use the agents' folders in your home folder")
        ->needs(agents)
        ->excludes(in);
    options->changes.declare(command);
    return [options] { return runNew(*options); };
}

} // namespace cli
