#include "app/cli/options.h"

#include "skills/analysis/library_scan.h"
#include "skills/document/failure.h"
#include "skills/files/disk_tree.h"

namespace cli {

using namespace skills;

namespace {

LibraryReport scanWithProgress(AnalysisRequest request)
{
    Progress progress;
    return scanLibrary(DiskTree(), std::move(request), [&](const SharedSkillReport&) {
        progress.step();
        return true;
    });
}

} // namespace

void FormatOption::declare(CLI::App& command, const std::vector<std::string>& further)
{
    std::vector<std::string> formats{"text", "json"};
    formats.insert(formats.end(), further.begin(), further.end());
    command.add_option("--format", name, "Output format (default: text)")->check(CLI::IsMember(formats));
}

void TokenizerOption::declare(CLI::App& command)
{
    std::vector<std::string> ids;
    for (const Tokenizer tokenizer : allTokenizers)
        ids.emplace_back(tokenizerId(tokenizer));
    command.add_option("--tokenizer", id, "Vocabulary to count with (default: the agent's own, or claude-5)")
        ->check(CLI::IsMember(ids));
}

Tokenizer TokenizerOption::orElse(Tokenizer fallback) const
{
    return findTokenizer(id).value_or(fallback);
}

std::vector<std::string> agentIds()
{
    std::vector<std::string> ids;
    for (const Agent* agent : allAgents())
        ids.emplace_back(agent->id());
    return ids;
}

void AgentOption::declare(CLI::App& command)
{
    command.add_option("--agent", id, "Whose view to take (default: claude-code)")
        ->check(CLI::IsMember(agentIds()));
}

const Agent& AgentOption::agent() const
{
    return id.empty() ? *allAgents().front() : *findAgent(id);
}

void LibraryOptions::declare(CLI::App& command)
{
    command.add_option("PATH", paths, "A skill folder, a SKILL.md, or any folder above skills (default: .)");
    command.add_flag("--installed", installed,
                     "Take PATH as a project, and find what agents find there and in your home folder");
}

std::shared_ptr<const Policy> LibraryOptions::policy() const
{
    return AnalysisRequest{paths}.policy(DiskTree());
}

AnalysisRequest LibraryOptions::locate(AnalysisRequest request) const
{
    const DiskTree disk;
    request.roots = paths.empty() ? std::vector<std::string>{"."} : paths;
    for (const std::string& path : request.roots) {
        const FileEntry entry = disk.entry(path);
        if (entry.kind == FileKind::Missing && !entry.isLink)
            throw Failure(Tr::tr("%1 does not exist.").arg(toQString(path)));
        if (absolutePath(path) == ".")
            throw Failure(Tr::tr("The working folder no longer exists."));
        if (entry.kind != FileKind::Folder && !installed)
            locateSkill(disk, path);
    }
    if (!installed)
        return request;
    if (request.roots.size() > 1 || disk.entry(request.roots[0]).kind != FileKind::Folder)
        throw Failure(Tr::tr("--installed takes one project folder."));
    request.installation = installationFor(request.roots[0]);
    if (request.lint)
        request.lint = request.lint->under(*policy());
    const std::vector<const Agent*> agents = request.agents();
    request.roots = installedRoots(disk, agents.empty() ? allAgents() : agents, *request.installation);
    if (agents.size() == allAgents().size())
        std::ranges::move(otherAgentsRoots(disk, *request.installation), std::back_inserter(request.roots));
    return request;
}

LibraryReport LibraryOptions::scan(AnalysisRequest request) const
{
    LibraryReport report = scanWithProgress(locate(std::move(request)));
    // Where no finding says so, skills would be missing without a word.
    if (!report.request().lint) {
        for (const UnsearchedFolder& folder : report.discovery().unsearched)
            printError(
                Tr::tr("%1 is not searched: %2.").arg(toQString(folder.path), folder.reason).toStdString());
    }
    return report;
}

void AllowEmptyOption::declare(CLI::App& command)
{
    command.add_flag("--allow-empty", isGiven, "Pass even if there is nothing to check");
}

void AllowEmptyOption::refuse(const QString& whyEmpty) const
{
    if (whyEmpty.isEmpty() || isGiven)
        return;
    finishOutput();
    throw Failure(
        joinedSentences({whyEmpty, Tr::tr("Nothing was checked; pass --allow-empty if that is fine.")}));
}

void declareInclude(CLI::App& command, std::vector<std::string>& paths)
{
    command
        .add_option("--include", paths,
                    "Ship this file or folder of the skill, though it would be left out; may be repeated")
        ->allow_extra_args(false);
}

void BudgetOptions::declare(CLI::App& command)
{
    agent.declare(command);
    tokenizer.declare(command);
    command.add_option("--window", window, "Context window in tokens (default: the agent's own)")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1'000'000'000}).description(""));
}

BudgetOptions BudgetOptions::orFrom(const Policy& policy) const
{
    BudgetOptions options = *this;
    if (agent.id.empty() && policy.targets && !policy.targets->agents.empty())
        options.agent.id = policy.targets->agents.front()->id();
    if (tokenizer.id.empty() && policy.tokenizer)
        options.tokenizer.id = tokenizerId(*policy.tokenizer);
    for (const FileProblem& problem : policy.problems)
        printProblem(problem);
    return options;
}

Costing BudgetOptions::costing() const
{
    return {&agent.agent(), tokenizer.orElse(agent.agent().facts().tokenizer)};
}

BudgetSettings BudgetOptions::settings(bool countsBuiltIns) const
{
    return {.window = window, .tokenizer = costing().tokenizer, .countsBuiltIns = countsBuiltIns};
}

void TimeoutOption::declare(CLI::App& command)
{
    command
        .add_option("--timeout", patience.seconds,
                    "Seconds to wait for each answer (default: " + std::to_string(patience.seconds) + ')')
        ->check(CLI::Range(1, 86'400).description(""));
}

void requireSkillsNamed(const LibraryReport& report, const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        if (std::ranges::none_of(report.skills(), [&](const Skill* skill) { return skill->isNamed(name); }))
            throw Failure(Tr::tr("The source holds no skill named “%1”.").arg(toQString(name)));
    }
}

bool hasOneOfNames(const Skill& skill, const std::vector<std::string>& names)
{
    return std::ranges::any_of(names, [&](const std::string& name) { return skill.isNamed(name); });
}

void printProblem(const FileProblem& problem)
{
    printError(problem.path + ':' + std::to_string(problem.line) + ": " + problem.message.toStdString());
}

void printSettingsProblems(const Roster& roster)
{
    for (const FileProblem& problem : roster.settings.problems)
        printProblem(problem);
}

QJsonObject withShare(QJsonObject object, const CostShare& share)
{
    object["index"] = static_cast<qint64>(share.index);
    object["full"] = static_cast<qint64>(share.full);
    object["on_demand"] = static_cast<qint64>(share.onDemand);
    return object;
}

QJsonObject identify(const Skill& skill, std::string_view name)
{
    QJsonObject object{{"path", toQString(skill.location.path)}, {"name", toQString(name)}};
    if (skill.location.isCommand())
        object["legacy"] = true;
    if (!skill.location.plugin.empty())
        object["plugin"] = toQString(skill.location.plugin);
    return object;
}

} // namespace cli
