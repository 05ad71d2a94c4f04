#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "app/cli/terminal.h"
#include "skills/analysis/library_scan.h"
#include "skills/document/failure.h"
#include "skills/files/disk_tree.h"

namespace cli {

using namespace skills;

namespace {

struct InstallOptions {
    std::string source;
    std::vector<std::string> agents;
    std::vector<std::string> names;
    bool isServer = false;
    InstallPlan plan;
    TimeoutOption timeout;
    ChangeOptions changes;
};

std::vector<std::size_t> chosenSkills(const LibraryReport& source, const std::vector<std::string>& names)
{
    requireSkillsNamed(source, names);
    std::vector<std::size_t> chosen;
    for (std::size_t number = 0; number < source.skills().size(); ++number) {
        const Skill& skill = *source.skills()[number];
        const bool isWanted = names.empty() ? skill.location.parentPath.empty() : hasOneOfNames(skill, names);
        if (isWanted && skill.location.kind == SkillLocation::Kind::Skill)
            chosen.push_back(number);
    }
    if (chosen.empty())
        throw Failure(Tr::tr("The source holds no skill: no folder in it has a SKILL.md."));
    return chosen;
}

Exit runInstall(const InstallOptions& options)
{
    InstallPlan plan = options.plan;
    plan.source = options.isServer
                      ? fetchServer(options.source, options.timeout.patience)
                      : std::make_shared<const FetchedSource>(options.source, options.timeout.patience);
    const LibraryReport report = scanLibrary(
        DiskTree(), {.roots = {plan.source->folder()}, .lint = LintOptions{}, .makesProfiles = true});
    plan.skills = chosenSkills(report, options.names);
    std::ranges::transform(options.agents, std::back_inserter(plan.agents), findAgent);
    if (plan.agents.empty())
        plan.agents.push_back(allAgents().front());
    deliver(proposeInstall(DiskTree(limits::archiveBytes), report, plan), options.changes);
    return Exit::Fine;
}

} // namespace

Run defineInstall(CLI::App& command)
{
    const auto options = std::make_shared<InstallOptions>();
    command.add_option("SOURCE", options->source, "A folder, a .skill or .zip archive, or a git URL")
        ->required();
    command.add_option("--skill", options->names, "Only this skill of the source; may be repeated")
        ->allow_extra_args(false);
    command
        .add_option("--agent", options->agents,
                    "Install for this agent; may be repeated (default: claude-code)")
        ->check(CLI::IsMember(agentIds()))
        ->allow_extra_args(false);
    CLI::Option* user =
        command.add_flag("--user", options->plan.isPersonal,
                         "Use the agents' folders in your home, not those of the working folder");
    command.add_option("--into", options->plan.into, "Write DIR/NAME instead")->excludes(user);
    command.add_flag("--link", options->plan.links, "Link to the source's folder, and copy nothing");
    command.add_flag("--force", options->plan.replaces, "Move a skill of the same name to the trash first");
    command.add_flag("--mcp", options->isServer, "Take SOURCE as the command or address of an MCP server");
    options->timeout.declare(command);
    options->changes.declare(command);
    return [options] { return runInstall(*options); };
}

} // namespace cli
