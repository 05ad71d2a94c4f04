#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "app/cli/try_output.h"
#include "skills/base/failure.h"
#include "skills/files/tree/disk_tree.h"

namespace cli {
namespace {

using namespace skills;

struct TryOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    AllowEmptyOption allowEmpty;
    std::string request;
    std::vector<std::string> files;
    bool evals = false;
    std::vector<std::string> tested;
    std::string project;
    std::string endpoint;
    std::string api;
    std::string model;
    TimeoutOption timeout{{.seconds = modelTimeoutSeconds}};
};

std::vector<std::string> filesInProject(const TryOptions& options, const LibraryReport& report)
{
    const auto& installation = report.request().installation;
    const std::string project = absolutePath(!options.project.empty() ? options.project
                                             : installation           ? installation->project
                                                                      : ".");
    std::vector<std::string> files;
    for (const std::string& file : options.files)
        files.push_back(file.starts_with('/') ? relativePath(file, project) : file);
    return files;
}

void tryRequest(TryOutput& output, const TryOptions& options, const SkillMatcher& matcher,
                Tokenizer tokenizer)
{
    const std::vector<std::string> files = filesInProject(options, matcher.report());
    if (options.endpoint.empty())
        return output.addMatches(matcher.run(toQString(options.request), files));
    needApplication();
    ModelEndpoint endpoint{&modelApi(options.api), toQString(options.endpoint), toQString(options.model)};
    endpoint.key = endpoint.keyFromEnvironment();
    const Exchange opening =
        Exchange(matcher, tokenizer)
            .withRequest(matcher, toQString(options.request), files, matcher.run({}, files).matches);
    output.addModelRun(askModel(DiskTree(), matcher, opening, endpoint, options.timeout.value));
}

Exit runTry(const TryOptions& options)
{
    const bool hasQuestion = !options.request.empty() || !options.files.empty();
    if (!hasQuestion && !options.evals && options.project.empty())
        throw Failure(Tr::tr("Give --request, --file, --project or --evals."));
    const BudgetOptions budget = options.budget.orFromPolicyOf(options.library);
    const Agent& agent = budget.agent.agent();
    const LibraryReport report = options.library.scan({.rosters = {&agent}});
    if (options.evals)
        options.allowEmpty.refuse(report.whyEmpty());
    requireSkillsNamed(report, options.tested);
    const AgentView view(report.roster(agent), report.skills(), budget.settings(true));
    const SkillMatcher matcher(report, view);

    TryOutput output(matcher, !options.format.isJson());
    if (hasQuestion)
        tryRequest(output, options, matcher, budget.costing().tokenizer);
    if (!options.project.empty())
        output.addGlobs(matchProject(DiskTree(), report, options.project, alwaysWanted));
    bool passes = true;
    if (options.evals) {
        const TriggerTestRun run = runTriggerTests(DiskTree(), matcher, [&](const Skill& skill) {
            return options.tested.empty() || hasOneOfNames(skill, options.tested);
        });
        if (run.results.empty() && run.problems.empty())
            options.allowEmpty.refuse(Tr::tr("No skill here has trigger tests in its evals/ folder."));
        output.addEvals(run);
        passes = run.passed() == std::ssize(run.results) && run.problems.empty();
    }
    if (options.format.isJson())
        printJson(output.json());
    else if (options.evals || (!options.request.empty() && options.endpoint.empty()))
        printLine(matcher.caveat(), Colour::Dim);
    return passes ? Exit::Fine : Exit::ProblemsFound;
}

} // namespace

Run defineTry(CLI::App& command)
{
    const auto options = std::make_shared<TryOptions>();
    options->library.declare(command);
    CLI::Option* request = command.add_option("--request", options->request, "What a user asks for");
    command
        .add_option("--file", options->files,
                    "A file being touched, relative to the project; may be repeated")
        ->allow_extra_args(false);
    command.add_option("--project", options->project, "Show which files of this folder each glob matches");
    CLI::Option* evals =
        command.add_flag("--evals", options->evals,
                         "Run the requests in each skill's evals/ folder, and fail if one goes astray");
    command.add_option("--skill", options->tested, "Run only this skill's requests; may be repeated")
        ->allow_extra_args(false)
        ->needs(evals);

    std::vector<std::string> apis;
    for (const ModelApi* api : allModelApis())
        apis.emplace_back(api->id);
    CLI::Option* endpoint = command
                                .add_option("--endpoint", options->endpoint,
                                            "Send the index and the request to the model at this address")
                                ->needs(request);
    endpoint->needs(command.add_option("--model", options->model, "The model's name there")->needs(endpoint));
    command.add_option("--api", options->api, "What the endpoint speaks (default: openai)")
        ->check(CLI::IsMember(apis))
        ->needs(endpoint);
    options->allowEmpty.declare(command);
    options->timeout.declare(command);
    options->budget.declare(command);
    options->format.declare(command);
    return [options] { return runTry(*options); };
}

} // namespace cli
