#include "skills/shipping/install.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "skills/analysis/library_scan.h"
#include "skills/authoring/scaffold.h"
#include "skills/document/failure.h"
#include "skills/files/disk_tree.h"
#include "skills/library/installed.h"
#include "skills/shipping/install_source.h"

namespace cli {

using namespace skills;

namespace {

struct InstallOptions {
    std::string source;
    std::vector<std::string> agents;
    std::vector<std::string> names;
    std::string into;
    InstallPlan plan;
    bool isPersonal = false;
    ChangeOptions changes;
};

std::vector<std::size_t> chosenSkills(const LibraryReport& source, const std::vector<std::string>& names)
{
    const auto isNamed = [](const Skill& skill, const std::string& name) {
        return skill.name == name || skill.location.folderName == name;
    };
    for (const std::string& name : names) {
        if (std::ranges::none_of(source.skills(), [&](const Skill* skill) { return isNamed(*skill, name); }))
            throw Failure(Tr::tr("The source holds no skill named “%1”.").arg(toQString(name)));
    }
    std::vector<std::size_t> chosen;
    for (std::size_t number = 0; number < source.skills().size(); ++number) {
        const Skill& skill = *source.skills()[number];
        const bool isWanted =
            names.empty()
                ? skill.location.parentPath.empty()
                : std::ranges::any_of(names, [&](const std::string& name) { return isNamed(skill, name); });
        if (isWanted && skill.location.kind == SkillLocation::Kind::Skill)
            chosen.push_back(number);
    }
    if (chosen.empty())
        throw Failure(Tr::tr("The source holds no skill: no folder in it has a SKILL.md."));
    return chosen;
}

/// With the newcomers in the place of any skills of their names.
QString budgetAfterwards(const Agent& agent, const LibraryReport& source, const InstallPlan& plan,
                         bool isAgentsOwn)
{
    const DiskTree disk;
    const Costing costing{&agent, agent.facts().tokenizer};
    AnalysisRequest request{isAgentsOwn ? installedRoots(disk, std::array{&agent}, installationFor("."))
                                        : plan.folders};
    std::erase_if(request.roots, [&](const std::string& root) { return !disk.entry(root).exists(); });
    request.costings = {costing};
    std::vector<SharedSkillReport> skills = scanLibrary(disk, request).reports();
    for (const std::size_t number : plan.skills) {
        std::erase_if(skills, [&](const SharedSkillReport& old) {
            return old->skill.name == source.skills()[number]->name;
        });
        skills.push_back(analyseSkill(disk, source.skills()[number]->location, request));
    }
    const LibraryReport afterwards(disk, request, skills, {});
    return Tr::tr("Afterwards, in %1: %2.")
        .arg(agent.title(),
             afterwards.cost(afterwards.roster(agent), {.tokenizer = costing.tokenizer}).summary());
}

Exit runInstall(const InstallOptions& options)
{
    const DiskTree disk(limits::archiveBytes);
    const InstallSource source(options.source);
    if (options.plan.links && source.isTemporary())
        throw Failure(Tr::tr("--link needs a folder as its source."));
    const LibraryReport report =
        scanLibrary(DiskTree(), {.roots = {source.folder()}, .lint = LintOptions{}, .makesProfiles = true});

    std::vector<const Agent*> agents;
    std::ranges::transform(options.agents, std::back_inserter(agents), findAgent);
    if (agents.empty())
        agents.push_back(allAgents().front());
    InstallPlan plan = options.plan;
    plan.skills = chosenSkills(report, options.names);
    for (const std::size_t skill : plan.skills) {
        const SkillLocation& location = report.skills()[skill]->location;
        if (source.isTemporary() && !isWithin(disk.realPath(location.path), location.realRoot))
            throw Failure(Tr::tr("%1 is a link that leads out of its source.")
                              .arg(toQString(pathBelow(location.path, source.folder()))));
    }
    plan.folders = !options.into.empty()
                       ? std::vector{options.into}
                       : skillsFoldersFor(disk, agents, options.isPersonal ? installationFor(".").home : ".",
                                          options.isPersonal ? SkillsFolder::Scope::Personal
                                                             : SkillsFolder::Scope::Project);
    Proposal proposal = proposeInstall(disk, report, plan);
    for (const Agent* agent : agents)
        proposal.remark += budgetAfterwards(*agent, report, plan, options.into.empty()) + '\n';
    for (const QString& line : options.changes.diff && !options.changes.format.isJson()
                                   ? proposal.remark.split('\n', Qt::SkipEmptyParts)
                                   : QStringList())
        printLine("# " + line);
    options.changes.carryOut(proposal);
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
        command.add_flag("--user", options->isPersonal,
                         "Use the agents' folders in your home, not those of the working folder");
    command.add_option("--into", options->into, "Write DIR/NAME instead")->excludes(user);
    command.add_flag("--link", options->plan.links, "Link to the source's folder, and copy nothing");
    command.add_flag("--force", options->plan.replaces, "Move a skill of the same name to the trash first");
    options->changes.declare(command);
    return [options] { return runInstall(*options); };
}

} // namespace cli
