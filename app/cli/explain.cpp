#include "app/cli/options.h"
#include "skills/base/failure.h"
#include "skills/lint/rules.h"

#include <QRegularExpression>

namespace cli {
namespace {

using namespace skills;

struct ExplainOptions {
    std::string rule;
    FormatOption format;
};

QString markdownPageOf(const Rule& rule)
{
    const auto asText = [](QString text) {
        return text.replace(QRegularExpression(R"(([\\`*_<\[$~]))"), R"(\\1)");
    };
    const QString example = rule.example.kind == Example::Words
                                ? Tr::tr("Example: %1").arg(asText(rule.exampleText()))
                                : "```text\n" + rule.exampleText() + "\n```";
    return QString("\n## %1\n\n%2\n\n%3\n\n%4\n")
        .arg(toQString(rule.id),
             Tr::tr("At worst: %1. %2").arg(toQString(severityId(rule.severity)), asText(rule.explanation())),
             example, Tr::tr("Remedy: %1").arg(asText(rule.remedy())));
}

Exit runExplain(const ExplainOptions& options)
{
    std::vector<const Rule*> rules = allRules();
    std::erase_if(rules, [&](const Rule* rule) { return !options.rule.empty() && rule->id != options.rule; });
    if (rules.empty())
        throw Failure(
            Tr::tr("There is no rule “%1”. “skillctl explain” lists them.").arg(toQString(options.rule)));

    QJsonArray rows;
    for (const Rule* rule : rules) {
        const QString id = toQString(rule->id);
        const QString severity = toQString(severityId(rule->severity));
        if (options.format.isJson()) {
            rows.append(QJsonObject{{"rule", id},
                                    {"severity", severity},
                                    {"explanation", rule->explanation()},
                                    {"example", rule->exampleText()},
                                    {"remedy", rule->remedy()}});
        } else if (options.format.name == "markdown") {
            printDocument(markdownPageOf(*rule).toStdString());
        } else {
            printLine(QString("%1 (%2)").arg(id, severity), Colour::Bold);
            printDocument((options.rule.empty() ? "  " + rule->explanation() : rule->page()).toStdString() +
                          '\n');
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
