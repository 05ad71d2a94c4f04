#include "app/cli/options.h"
#include "app/cli/sources.h"
#include "skills/analysis/library_scan.h"
#include "skills/budget/server_cost.h"
#include "skills/cost/plugin_cost.h"
#include "skills/files/tree/disk_tree.h"
#include "skills/formats/csv.h"

namespace cli {
namespace {

using namespace skills;

struct CostOptions {
    LibraryOptions library;
    BudgetOptions budget;
    FormatOption format;
    AllowEmptyOption allowEmpty;
    TimeoutOption timeout;
    std::vector<std::string> servers;
    std::int64_t maxIndex = -1;
    bool requireFit = false;
    bool withoutBuiltIns = false;
};

/// Leaves out files that this agent does not treat as skills, such as legacy commands for Codex.
std::vector<std::size_t> rowsOf(const LibraryCost& cost)
{
    std::vector<std::size_t> rows;
    for (std::size_t i = 0; i < cost.skills.size(); ++i) {
        if (cost.roster.entries[i].state != RosterEntry::State::NotInstalled)
            rows.push_back(i);
    }
    return rows;
}

std::vector<ServerCost> costServers(const CostOptions& options, const LibraryCost& own)
{
    std::vector<ServerCost> servers;
    for (const std::string& server : options.servers) {
        const auto source = fetchServer(server, options.timeout.value);
        const LibraryReport report =
            scanLibrary(DiskTree(), {.roots = {source->folder()}, .costings = {own.costing}});
        servers.emplace_back(*source, report, report.cost(report.roster(own.agent()), own.settings));
    }
    return servers;
}

QJsonObject serverAsJson(const ServerCost& server)
{
    QJsonArray tools;
    for (const auto& [name, tokens] : server.tools)
        tools.append(QJsonObject{{"name", name}, {"tokens", static_cast<qint64>(tokens)}});
    return {{"name", server.name},
            {"tools", tools},
            {"tool_tokens", static_cast<qint64>(server.allTools)},
            {"skills", static_cast<qint64>(server.skills)},
            {"index", static_cast<qint64>(server.index)}};
}

void printCostAsJson(const LibraryReport& report, const LibraryCost& cost,
                     const std::vector<ServerCost>& servers)
{
    const AgentFacts& facts = cost.costing.agent->facts();
    QJsonArray rows;
    for (const std::size_t i : rowsOf(cost)) {
        QJsonObject row =
            withShare(identify(*report.skills()[i], cost.roster.entries[i].name), cost.skills[i]);
        row["state"] = toQString(cost.stateId(i));
        rows.append(row);
    }
    QJsonArray plugins;
    for (const PluginCost& plugin : costByPlugin(cost, report.skills()))
        plugins.append(withShare(
            {{"name", toQString(plugin.name)}, {"skills", static_cast<qint64>(plugin.skills.size())}},
            plugin.share));
    QJsonObject json{{"agent", toQString(facts.id)},
                     {"tokenizer", toQString(tokenizerId(cost.costing.tokenizer))},
                     {"approximate", facts.tokenizerIsStandIn},
                     {"window", static_cast<qint64>(cost.settings.window)},
                     {"wrapper", static_cast<qint64>(cost.wrapper)},
                     {"sent", static_cast<qint64>(cost.sent)},
                     {"index_needed", static_cast<qint64>(cost.indexNeeded)},
                     {"fits", cost.listing.fits()},
                     {"skills", rows},
                     {"plugins", plugins}};
    if (const auto& budget = cost.listing.index.budget) {
        json["budget"] = QJsonObject{{"unit", facts.budgetUnit},
                                     {"limit", static_cast<qint64>(budget->limit)},
                                     {"needed", static_cast<qint64>(budget->needed)},
                                     {"used", static_cast<qint64>(budget->used)},
                                     {"built_ins", static_cast<qint64>(budget->builtIns)}};
    }
    QJsonArray listed;
    std::ranges::transform(servers, std::back_inserter(listed), serverAsJson);
    json["servers"] = listed;
    printJson(withShare(json, {cost.index, cost.full, cost.onDemand}));
}

void printCostAsCsv(const LibraryReport& report, const LibraryCost& cost)
{
    printLine(std::string_view("path,name,index,full,on_demand,state,tokenizer"));
    for (const std::size_t i : rowsOf(cost)) {
        const CostShare& share = cost.skills[i];
        printLine(csvLine(std::array{report.skills()[i]->location.path, cost.roster.entries[i].name,
                                     std::to_string(share.index), std::to_string(share.full),
                                     std::to_string(share.onDemand), std::string(cost.stateId(i)),
                                     std::string(tokenizerId(cost.costing.tokenizer))}));
    }
}

void printCostAsText(const LibraryReport& report, const LibraryCost& cost,
                     const std::vector<ServerCost>& servers)
{
    using enum Table::Align;
    const auto addRow = [](Table& table, std::string_view name, const CostShare& share,
                           const QString& remark) {
        table.addRow(
            {excerpt(name, 64), grouped(share.index), grouped(share.full), grouped(share.onDemand), remark});
    };
    const QStringList figures{Tr::tr("INDEX"), Tr::tr("FULL"), Tr::tr("ON DEMAND")};
    Table table({Left, Right, Right, Right, Left});
    table.addRow(QStringList{Tr::tr("SKILL")} + figures);
    for (const std::size_t i : rowsOf(cost))
        addRow(table, cost.roster.entries[i].name, cost.skills[i],
               cost.stateId(i) == "described" || cost.stateId(i) == "listed" ? "" : cost.describeState(i));
    const std::vector<PluginCost> plugins = costByPlugin(cost, report.skills());
    addRow(table, Tr::tr("Total").toStdString(), {cost.index, cost.full, cost.onDemand},
           plugins.size() > 1 && !cost.isInstalled ? Tr::tr("if every plugin were installed") : "");
    table.print();
    if (plugins.size() > 1) {
        Table byPlugin({Left, Right, Right, Right, Left});
        byPlugin.addRow(QStringList{Tr::tr("PLUGIN")} + figures);
        for (const PluginCost& plugin : plugins)
            addRow(byPlugin, plugin.name, plugin.share, "");
        printLine(QString());
        byPlugin.print();
    }
    printLine(QString());
    printLine(Tr::tr("%1, in %2: %3.")
                  .arg(cost.costing.agent->title(), describeTokens(cost.costing), cost.summary()),
              cost.listing.fits() ? Colour::Bold : Colour::Yellow);
    if (const QString budget = describeBudget(cost); !budget.isEmpty())
        printLine(budget);
    for (const ServerCost& server : servers)
        printLine(server.describe());
}

Exit runCost(const CostOptions& options)
{
    const BudgetOptions budget = options.budget.orFromPolicyOf(options.library);
    const Costing costing = budget.costing();
    const LibraryReport report = options.library.scan({.costings = {costing}});
    if (options.servers.empty())
        options.allowEmpty.refuse(report.whyEmpty());
    const LibraryCost cost =
        report.cost(report.roster(*costing.agent), budget.settings(!options.withoutBuiltIns));
    if (options.format.name == "csv")
        printCostAsCsv(report, cost);
    else if (options.format.isJson())
        printCostAsJson(report, cost, costServers(options, cost));
    else
        printCostAsText(report, cost, costServers(options, cost));
    printSettingsProblems(cost.roster);

    Exit exit = Exit::Fine;
    const auto fail = [&](const QString& reason) {
        finishOutput();
        printError(reason.toStdString());
        exit = Exit::ProblemsFound;
    };
    const Tokens most =
        options.maxIndex >= 0 ? options.maxIndex : report.policy().indexBudget.value_or(cost.indexNeeded);
    if (cost.indexNeeded > most)
        fail(Tr::tr("The index needs %1 tokens, more than the %2 allowed.")
                 .arg(grouped(cost.indexNeeded), grouped(most)));
    const auto isCut = [](const IndexEntry& entry) {
        return entry.fate != IndexEntry::Fate::Whole || entry.keptCharacters > 0;
    };
    const auto cut = std::ranges::count_if(cost.listing.index.entries, isCut);
    if (options.requireFit && cut > 0)
        fail(Tr::tr("%1 would cut or drop %2.")
                 .arg(costing.agent->title(), counted(cut, Tr::tr("1 entry"), Tr::tr("%1 entries"))));
    else if (options.requireFit && !cost.listing.fits())
        fail(Tr::tr("%1 would cut a built-in skill.").arg(costing.agent->title()));
    return exit;
}

} // namespace

Run defineCost(CLI::App& command)
{
    const auto options = std::make_shared<CostOptions>();
    options->library.declare(command);
    options->budget.declare(command);
    command
        .add_option("--max-index", options->maxIndex, "Fail if the uncut index needs more tokens than this")
        ->check(CLI::NonNegativeNumber);
    command.add_flag("--require-fit", options->requireFit, "Fail if the agent would cut or drop any entry");
    command.add_flag("--no-built-ins", options->withoutBuiltIns,
                     "Leave the agent's built-in skills out of its budget");
    command
        .add_option("--mcp", options->servers,
                    "Also weigh the tools of this MCP server, a command or an address; may be repeated")
        ->allow_extra_args(false);
    options->allowEmpty.declare(command);
    options->timeout.declare(command);
    options->format.declare(command, {"csv"});
    return [options] { return runCost(*options); };
}

} // namespace cli
