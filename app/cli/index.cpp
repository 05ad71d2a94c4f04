#include "app/cli/options.h"

namespace cli {
namespace {

using namespace skills;

struct IndexOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    bool withBuiltIns = false;
};

QJsonArray describeLoaded(const LibraryReport& report, const Roster& roster, const LibraryIndex& listing)
{
    QJsonArray rows;
    for (std::size_t i = 0; i < roster.entries.size(); ++i) {
        if (!roster.entries[i].isLoaded())
            continue;
        const Skill& skill = *report.skills()[i];
        const auto place = listing.entryOf[i];
        QJsonObject row = identify(skill, roster.entries[i].name);
        row["description"] = toQString(skill.readingBy(*roster.agent).description);
        row["in_index"] = place && listing.index.entries[*place].fate != IndexEntry::Fate::Dropped;
        rows.append(row);
    }
    return rows;
}

Exit runIndex(const IndexOptions& options)
{
    const BudgetOptions budget = options.budget.orFromPolicyOf(options.library);
    const Agent& agent = budget.agent.agent();
    const LibraryReport report = options.library.scan({.rosters = {&agent}});
    const Roster& roster = report.roster(agent);
    const LibraryIndex listing = buildIndex(roster, report.skills(), budget.settings(options.withBuiltIns));
    printSettingsProblems(roster);
    if (options.format.isJson()) {
        printJson({{"agent", toQString(agent.id())},
                   {"text", toQString(listing.index.sentText())},
                   {"fits", listing.fits()},
                   {"skills", describeLoaded(report, roster, listing)}});
    } else {
        printDocument(listing.index.sentText());
    }
    return Exit::Fine;
}

} // namespace

Run defineIndex(CLI::App& command)
{
    const auto options = std::make_shared<IndexOptions>();
    options->library.declare(command);
    options->budget.declare(command);
    command.add_flag("--built-ins", options->withBuiltIns,
                     "Let the agent's built-in skills take their part of the budget first");
    options->format.declare(command);
    return [options] { return runIndex(*options); };
}

} // namespace cli
