#include "app/cli/changes.h"
#include "app/cli/finding_formats.h"
#include "app/cli/options.h"
#include "skills/authoring/safe_fixes.h"
#include "skills/discovery/installed.h"
#include "skills/files/changes/text_drafts.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/lint/baseline.h"

namespace cli {
namespace {

using namespace skills;

struct CheckOptions {
    LibraryOptions library;
    TokenizerOption tokenizer;
    FormatOption format;
    AllowEmptyOption allowEmpty;
    std::vector<std::string> agents;
    std::string baseline;
    bool writesBaseline = false;
    bool ignoresBaseline = false;
    bool strict = false;
    bool fix = false;
    bool diff = false;
};

LintOptions lintOptions(const CheckOptions& options)
{
    LintOptions lint{.tokenizer = options.tokenizer.orElse(Tokenizer::Claude5),
                     .keepsTargets = !options.agents.empty(),
                     .keepsTokenizer = !options.tokenizer.id.empty()};
    if (!options.agents.empty())
        lint.targets = {};
    for (const std::string& id : options.agents)
        lint.targets.add(id);
    return lint;
}

/// The one that was named, or else the nearest upward, or else a new one beside the policy or in the working
/// folder.
std::string baselinePath(const CheckOptions& options, const Policy& policy)
{
    if (!options.baseline.empty())
        return options.baseline;
    const std::string first =
        absolutePath(options.library.paths.empty() ? "." : options.library.paths.front());
    if (std::string known = findBaseline(DiskTree(), first); !known.empty())
        return known;
    return joinPath(!policy.path.empty()                 ? parentOf(policy.path)
                    : isWithin(first, absolutePath(".")) ? "."
                                                         : projectAround(DiskTree(), first),
                    baselineFileName);
}

/// Writes the baseline if that is asked for, and returns the findings that it does not know.
std::vector<Finding> unknownFindings(const CheckOptions& options, const LibraryReport& report)
{
    const DiskTree disk;
    const std::string path = baselinePath(options, report.policy());
    const bool exists = disk.entry(path).exists();
    const bool isFound =
        !options.baseline.empty() || !findBaseline(disk, std::string(parentOf(path))).empty();
    if (options.ignoresBaseline || (!isFound && !options.writesBaseline))
        return report.allFindings();
    Baseline baseline = exists || !options.writesBaseline
                            ? Baseline::read(disk, path)
                            : Baseline(std::string(parentOf(absolutePath(path))));
    if (options.writesBaseline) {
        for (const std::string& root : report.request().roots)
            baseline.forget(root);
        for (const Finding& finding : baseline.newAmong(report.allFindings())) {
            // The baseline is committed, so it holds nothing of the user's personal skills and plugins.
            const auto owner = findOwner(report.reports(), finding.path);
            if (!owner || report.isProjects(report.skills()[*owner]->location))
                baseline.add(finding);
        }
        TextDrafts drafts(disk);
        drafts.edit(path, [&](const std::string&) { return baseline.text(); });
        ChangeSet changes = drafts.changes();
        changes.nameTarget(path);
        applyOrPreview(changes, options.diff, options.format.name == "text");
    }
    std::vector<Finding> findings = report.allFindings();
    if (baseline.lacksAmountsFor(findings))
        printErrors(Tr::tr("%1 does not say how large some known problems were, so their growth goes unseen. "
                           "Renew it with --write-baseline.")
                        .arg(toQString(path)));
    return baseline.newAmong(std::move(findings));
}

Exit runCheck(const CheckOptions& options)
{
    const auto lock = beginWriting((options.fix || options.writesBaseline) && !options.diff);
    const AnalysisRequest request{.lint = lintOptions(options)};
    LibraryReport report = options.library.scan(request);
    // A finding, such as a folder that cannot be read, may be why there is no skill, so it is printed first.
    if (report.skills().empty() && report.generalFindings().empty())
        options.allowEmpty.refuse(report.whyEmpty());
    QJsonObject json;
    if (options.fix || options.diff) {
        const Proposal fixes = proposeSafeFixes(DiskTree(), report);
        json = applyOrPreview(fixes.changes, options.diff, options.format.name == "text");
        printErrors(fixes.remark);
        if (!options.diff && !fixes.changes.isEmpty())
            report = options.library.scan(request);
    }

    const std::vector<Finding> findings = unknownFindings(options, report);
    const FindingCounts all = report.counts();
    const auto known = static_cast<qint64>(all.errors + all.warnings + all.notes) - std::ssize(findings);
    FindingCounts counts;
    for (const Finding& finding : findings)
        counts.add(finding);
    const auto commands = static_cast<std::size_t>(std::ranges::count_if(
        report.skills(), [](const Skill* skill) { return skill->location.kind == SkillKind::Command; }));
    if (options.format.isJson()) {
        json["findings"] = findingsAsJson(findings);
        json["summary"] = QJsonObject{{"skills", static_cast<qint64>(report.skills().size() - commands)},
                                      {"commands", static_cast<qint64>(commands)},
                                      {"errors", counts.errors},
                                      {"warnings", counts.warnings},
                                      {"notes", counts.notes},
                                      {"in_baseline", known}};
        printJson(json);
    } else if (options.format.name == "sarif") {
        printJson(findingsAsSarif(findings));
    } else if (options.format.name == "github") {
        printGitHubAnnotations(findings);
    } else if (!options.diff) {
        printFindings(findings);
        if (known > 0)
            printLine(counted(known, Tr::tr("1 finding is in the baseline."),
                              Tr::tr("%1 findings are in the baseline.")),
                      Colour::Dim);
        printLine(Tr::tr("%1 in %2.").arg(counts.describe(), describeSkillCount(report.skills())),
                  counts.errors > 0     ? Colour::Red
                  : counts.warnings > 0 ? Colour::Yellow
                                        : Colour::Green);
    }
    if (counts.errors == 0)
        options.allowEmpty.refuse(report.whyEmpty());
    return counts.errors > 0 || (options.strict && counts.warnings > 0) ? Exit::ProblemsFound : Exit::Fine;
}

} // namespace

Run defineCheck(CLI::App& command)
{
    const auto options = std::make_shared<CheckOptions>();
    options->library.declare(command);
    command
        .add_option("--agent", options->agents,
                    "Judge for this target; may be repeated (default: " +
                        joined(Targets::byDefault().ids(), ", ") + ')')
        ->check(CLI::IsMember(Targets::allIds()))
        ->allow_extra_args(false);
    command.add_flag("--strict", options->strict, "Fail on warnings too");
    command.add_flag("--fix", options->fix, "Apply the safe fixes, then report what is left");
    command.add_flag("--diff", options->diff, "Show the safe fixes and change nothing");
    command.add_option("--baseline", options->baseline,
                       "Report only findings that this file does not hold (default: the nearest "
                       ".skill-studio-baseline.json)");
    CLI::Option* write =
        command.add_flag("--write-baseline", options->writesBaseline, "Record today's findings as known");
    command.add_flag("--no-baseline", options->ignoresBaseline, "Report the known findings too")
        ->excludes(write);
    options->allowEmpty.declare(command);
    options->tokenizer.declare(command);
    options->format.declare(command, {"sarif", "github"});
    return [options] { return runCheck(*options); };
}

} // namespace cli
