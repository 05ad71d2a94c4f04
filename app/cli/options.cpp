#include "app/cli/options.h"

#include "skills/agents/installed_version.h"
#include "skills/analysis/library_scan.h"
#include "skills/base/failure.h"
#include "skills/files/tree/disk_tree.h"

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
    command
        .add_option("--agent", id,
                    "Whose view to take (default: the policy's first agent, or " + agentIds().front() + ')')
        ->check(CLI::IsMember(agentIds()));
}

const Agent& AgentOption::agent() const
{
    return id.empty() ? *allAgents().front() : *findAgent(id);
}

void LibraryOptions::declare(CLI::App& command)
{
    command.add_option("PATH", paths, "A skill folder, a SKILL.md, or any folder above skills (default: .)");
    command.add_flag("--installed", isInstalled,
                     "Take PATH as a project, and find what agents find there and in your home folder");
}

LibraryReport LibraryOptions::scan(AnalysisRequest request) const
{
    verify(DiskTree());
    LibraryReport report = scanWithProgress(locate(std::move(request)));
    if (const auto& installation = report.request().installation) {
        for (const Agent* agent : report.request().agents())
            printErrors(describeNewerVersion(DiskTree(), *agent, *installation));
    }
    // Without linting, no finding would tell the user that skills are missing.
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

BudgetOptions BudgetOptions::orFromPolicyOf(const LibraryOptions& library) const
{
    const auto policy = library.policy(DiskTree());
    const Costing chosen = chooseCosting(*policy, findAgent(agent.id), findTokenizer(tokenizer.id));
    BudgetOptions options{
        {std::string(chosen.agent->id())}, {std::string(tokenizerId(chosen.tokenizer))}, window};
    for (const FileProblem& problem : policy->problems)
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
        .add_option("--timeout", value.seconds,
                    "Seconds to wait for each answer (default: " + std::to_string(value.seconds) + ')')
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
    if (const char* tag = skill.location.facts().tag)
        object[tag] = true;
    if (skill.location.scope)
        object["scope"] = toQString(scopeId(*skill.location.scope));
    if (!skill.location.plugin.empty())
        object["plugin"] = toQString(skill.location.plugin);
    return object;
}

} // namespace cli
