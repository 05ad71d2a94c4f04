#include "app/cli/changes.h"
#include "app/cli/finding_formats.h"
#include "app/cli/options.h"
#include "skills/authoring/safe_fixes.h"
#include "skills/files/disk_tree.h"

namespace cli {
namespace {

using namespace skills;

struct CheckOptions {
    LibraryOptions library;
    TokenizerOption tokenizer;
    FormatOption format;
    std::vector<std::string> agents;
    bool strict = false;
    bool fix = false;
    bool diff = false;
};

LintOptions lintOptions(const CheckOptions& options)
{
    LintOptions lint;
    if (!options.agents.empty())
        lint.targets = {};
    for (const std::string& id : options.agents)
        lint.targets.add(id);
    const auto& agents = lint.targets.agents;
    lint.tokenizer =
        options.tokenizer.orElse(agents.size() == 1 ? agents[0]->facts().tokenizer : Tokenizer::Claude5);
    return lint;
}

Exit runCheck(const CheckOptions& options)
{
    const AnalysisRequest request{.lint = lintOptions(options)};
    LibraryReport report = options.library.scan(request);
    QJsonObject json;
    if (options.fix || options.diff) {
        const ChangeSet changes = safeFixes(DiskTree(), report);
        json = applyOrPreview(changes, options.diff, options.format.name == "text");
        if (!options.diff && !changes.isEmpty())
            report = options.library.scan(request);
    }

    const std::vector<Finding> findings = report.allFindings();
    FindingCounts counts;
    for (const Finding& finding : findings)
        counts.add(finding);
    const auto commands = static_cast<std::size_t>(std::ranges::count_if(
        report.skills(), [](const Skill* skill) { return skill->location.isCommand(); }));
    if (options.format.isJson()) {
        json["findings"] = findingsAsJson(findings);
        json["summary"] = QJsonObject{{"skills", static_cast<qint64>(report.skills().size() - commands)},
                                      {"commands", static_cast<qint64>(commands)},
                                      {"errors", counts.errors},
                                      {"warnings", counts.warnings},
                                      {"notes", counts.notes}};
        printJson(json);
    } else if (options.format.name == "sarif") {
        printJson(findingsAsSarif(findings));
    } else if (options.format.name == "github") {
        printGitHubAnnotations(findings);
    } else if (!options.diff) {
        printFindings(findings);
        printLine(
            Tr::tr("%1 in %2.")
                .arg(counts.describe(), describeSkillCount(report.skills().size() - commands, commands)),
            counts.errors > 0     ? Colour::Red
            : counts.warnings > 0 ? Colour::Yellow
                                  : Colour::Green);
    }
    return counts.errors > 0 || (options.strict && counts.warnings > 0) ? Exit::ProblemsFound : Exit::Fine;
}

} // namespace

Run defineCheck(CLI::App& command)
{
    const auto options = std::make_shared<CheckOptions>();
    std::vector<std::string> targets = agentIds();
    for (const Validator& validator : allValidators())
        targets.emplace_back(validator.id);
    options->library.declare(command);
    command
        .add_option("--agent", options->agents,
                    "Judge for this target; may be repeated (default: claude-code, codex, gemini and pi)")
        ->check(CLI::IsMember(targets))
        ->allow_extra_args(false);
    command.add_flag("--strict", options->strict, "Fail on warnings too");
    command.add_flag("--fix", options->fix, "Apply the safe fixes, then report what is left");
    command.add_flag("--diff", options->diff, "Show the safe fixes and change nothing");
    options->tokenizer.declare(command);
    options->format.declare(command, {"sarif", "github"});
    return [options] { return runCheck(*options); };
}

} // namespace cli
