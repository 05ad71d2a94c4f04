#include "skills/sharing/install.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "app/cli/sources.h"

namespace cli {

using namespace skills;

namespace {

struct InstallOptions {
    std::string source;
    bool isServer = false;
    InstallPlan plan;
    TimeoutOption timeout;
    ChangeOptions changes;
};

Exit runInstall(const InstallOptions& options)
{
    InstallPlan plan = options.plan;
    plan.source = options.isServer
                      ? fetchServer(options.source, options.timeout.value)
                      : std::make_shared<const FetchedSource>(options.source, options.timeout.value);
    const auto lock = beginWriting(!options.changes.diff);
    options.changes.carryOutWithReview(proposeInstall(plan));
    return Exit::Fine;
}

} // namespace

Run defineInstall(CLI::App& command)
{
    const auto options = std::make_shared<InstallOptions>();
    std::vector<std::string> places = agentIds();
    for (const OtherPlace& place : otherPlaces())
        places.emplace_back(place.id);
    command.add_option("SOURCE", options->source, "A folder, a .skill or .zip archive, or a git URL")
        ->required();
    command.add_option("--skill", options->plan.skills, "Only this skill of the source; may be repeated")
        ->allow_extra_args(false);
    command
        .add_option("--agent", options->plan.agents,
                    "Install for this agent; may be repeated (default: " + places.front() + ')')
        ->check(CLI::IsMember(places))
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
