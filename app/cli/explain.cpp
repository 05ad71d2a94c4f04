#include "app/cli/options.h"
#include "skills/document/failure.h"
#include "skills/lint/rules.h"

namespace cli {
namespace {

using namespace skills;

struct ExplainOptions {
    std::string rule;
    FormatOption format;
};

Exit runExplain(const ExplainOptions& options)
{
    std::vector<const Rule*> rules = allRules();
    std::erase_if(rules, [&](const Rule* rule) { return !options.rule.empty() && rule->id != options.rule; });
    if (rules.empty())
        throw Failure(
            Tr::tr("There is no rule “%1”. “skillctl explain” lists them.").arg(toQString(options.rule)));

    const bool isMarkdown = options.format.name == "markdown";
    if (isMarkdown)
        printLine(std::string_view("| Rule | At worst | What it finds |\n| --- | --- | --- |"));
    QJsonArray rows;
    for (const Rule* rule : rules) {
        const QString id = toQString(rule->id);
        const QString severity = toQString(severityId(rule->severity));
        if (options.format.isJson()) {
            rows.append(
                QJsonObject{{"rule", id}, {"severity", severity}, {"explanation", rule->explanation()}});
        } else if (isMarkdown) {
            printLine(QString("| `%1` | %2 | %3 |")
                          .arg(id, severity, rule->explanation().replace('\\', "\\\\").toHtmlEscaped()));
        } else {
            printLine(QString("%1 (%2)").arg(id, severity), Colour::Bold);
            printLine("  " + rule->explanation());
        }
    }
    if (options.format.isJson())
        printJson({{"rules", rows}});
    return Exit::Fine;
}

} // namespace

Run defineExplain(CLI::App& command)
{
    const auto options = std::make_shared<ExplainOptions>();
    command.add_option("RULE", options->rule, "A rule's id (default: all rules)");
    options->format.declare(command, {"markdown"});
    return [options] { return runExplain(*options); };
}

} // namespace cli
