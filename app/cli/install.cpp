#include "skills/shipping/install.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "app/cli/sources.h"

namespace cli {

using namespace skills;

namespace {

struct InstallOptions {
    std::string source;
    std::vector<std::string> agents;
    bool isServer = false;
    InstallPlan plan;
    TimeoutOption timeout;
    ChangeOptions changes;
};

Exit runInstall(const InstallOptions& options)
{
    InstallPlan plan = options.plan;
    plan.source = options.isServer
                      ? fetchServer(options.source, options.timeout.patience)
                      : std::make_shared<const FetchedSource>(options.source, options.timeout.patience);
    const auto lock = beginWriting(!options.changes.diff);
    std::ranges::transform(options.agents, std::back_inserter(plan.agents), findAgent);
    if (plan.agents.empty())
        plan.agents.push_back(allAgents().front());
    options.changes.carryOutWithReview(proposeInstall(plan));
    return Exit::Fine;
}

} // namespace

Run defineInstall(CLI::App& command)
{
    const auto options = std::make_shared<InstallOptions>();
    command.add_option("SOURCE", options->source, "A folder, a .skill or .zip archive, or a git URL")
        ->required();
    command.add_option("--skill", options->plan.skills, "Only this skill of the source; may be repeated")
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
    declareInclude(command, options->plan.included);
    options->timeout.declare(command);
    options->changes.declare(command);
    return [options] { return runInstall(*options); };
}

} // namespace cli
