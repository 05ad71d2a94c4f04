#include "skills/budget/fit.h"
#include "app/cli/changes.h"
#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/terminal.h"
#include "skills/base/failure.h"
#include "skills/budget/what_if_changes.h"
#include "skills/files/tree/disk_tree.h"

#include <QJsonArray>

namespace cli {

using namespace skills;

namespace {

struct FitOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    std::vector<std::string> pins;
    bool withoutBuiltIns = false;
    bool inSkills = false;
    bool apply = false;
    bool diff = false;
};

std::set<std::string> pinnedPaths(const LibraryReport& report, const Roster& roster,
                                  const std::vector<std::string>& pins)
{
    std::set<std::string> paths;
    for (const std::string& pin : pins) {
        bool isKnown = false;
        for (std::size_t i = 0; i < roster.entries.size(); ++i) {
            const Skill& skill = *report.skills()[i];
            if (switchOf(roster.entries[i]) &&
                (roster.entries[i].name == pin || skill.name == pin || skill.location.plugin == pin)) {
                paths.insert(skill.location.path);
                isKnown = true;
            }
        }
        if (!isKnown)
            throw Failure(
                Tr::tr("%1 lists no skill or plugin named “%2”.").arg(roster.agent->title(), toQString(pin)));
    }
    return paths;
}

QJsonObject showFit(const LibraryReport& report, const Roster& roster, const FitProposal& proposal,
                    bool printsText)
{
    Table table({Table::Align::Left, Table::Align::Left});
    table.addRow({Tr::tr("SKILL"), Tr::tr("PROPOSED")});
    QJsonArray rows;
    for (const auto& [path, setting] : proposal.switches) {
        const std::size_t skill = report.numberOf(path).value_or(0);
        QJsonObject row = identify(*report.skills()[skill], roster.entries[skill].name);
        row["setting"] = toQString(switchId(setting));
        rows.append(row);
        table.addRow({excerpt(roster.entries[skill].name, 64), toQString(switchId(setting))});
    }
    if (printsText && !rows.isEmpty() && proposal.switchesFit) {
        table.print();
        printLine(QString());
    }
    const QStringList advice = proposal.advice(*roster.agent);
    if (printsText)
        printLines(advice.join('\n'));
    return {{"fits_already", proposal.fitsAlready},
            {"proposal_fits", proposal.switchesFit},
            {"skills", rows},
            {"description_length", proposal.descriptionLength
                                       ? QJsonValue(static_cast<qint64>(*proposal.descriptionLength))
                                       : QJsonValue()},
            {"advice", QJsonArray::fromStringList(advice)}};
}

Exit runFit(const FitOptions& options)
{
    const auto lock = beginWriting(options.apply && !options.diff);
    const BudgetOptions budget = options.budget.orFromPolicyOf(options.library);
    const Agent& agent = budget.agent.agent();
    LibraryReport report = options.library.scan({.rosters = {&agent}});
    if (const auto project = projectToFit(DiskTree(), report, report.roster(agent))) {
        const bool isAbsolute = report.request().roots.front().starts_with('/');
        report =
            LibraryOptions{{{isAbsolute ? *project : relativePath(*project, absolutePath("."))}, true}}.scan(
                {.rosters = {&agent}});
    }
    WhatIf whatIf{.pinned = pinnedPaths(report, report.roster(agent), options.pins)};
    for (const std::string& path : whatIf.pinned)
        whatIf.switches[path] = Switch::On;
    const Roster roster = withSwitches(report, agent, whatIf);
    const FitProposal proposal =
        proposeFit(report, roster, budget.settings(!options.withoutBuiltIns), whatIf.pinned);
    whatIf.switches.insert(proposal.switches.begin(), proposal.switches.end());
    const bool printsText = !options.format.isJson();
    QJsonObject json = showFit(report, roster, proposal, printsText && !options.diff);
    printSettingsProblems(roster);

    if ((options.apply || options.diff) && proposal.switchesFit) {
        const Proposal written =
            proposeWhatIf(DiskTree(), report, agent, whatIf,
                          options.inSkills ? SwitchPlace::SkillFiles : SwitchPlace::AgentSettings);
        json = withChanges(json, written, options.diff, printsText);
    }
    if (!printsText)
        printJson(json);
    return proposal.switchesFit ? Exit::Fine : Exit::ProblemsFound;
}

} // namespace

Run defineFit(CLI::App& command)
{
    const auto options = std::make_shared<FitOptions>();
    options->library.declare(command);
    options->budget.declare(command);
    command.add_option("--pin", options->pins, "A skill or plugin that must stay described; may be repeated")
        ->allow_extra_args(false);
    command.add_flag("--no-built-ins", options->withoutBuiltIns,
                     "Leave the agent's built-in skills out of its budget");
    command.add_flag("--apply", options->apply, "Write the proposed switches");
    command.add_flag("--diff", options->diff, "Show what --apply would write");
    command.add_flag("--in-skills", options->inSkills,
                     "Switch skills off in their own files; name-only still goes in the agent's settings");
    options->format.declare(command);
    return [options] { return runFit(*options); };
}

} // namespace cli
