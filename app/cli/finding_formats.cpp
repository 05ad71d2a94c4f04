#include "app/cli/finding_formats.h"

#include "skills/lint/rules.h"

namespace cli {

using namespace skills;

void printFindings(const std::vector<Finding>& findings)
{
    for (const Finding& finding : findings) {
        const Colour colour = finding.severity == Severity::Error     ? Colour::Red
                              : finding.severity == Severity::Warning ? Colour::Yellow
                                                                      : Colour::Blue;
        const std::string place = printable(finding.path) + ':' + std::to_string(finding.position.line) +
                                  ':' + std::to_string(finding.position.column) + ':';
        printLine(coloured(place, Colour::Bold) + ' ' +
                  coloured(std::string(severityId(finding.severity)) + ':', colour) + ' ' +
                  printable(finding.message.toStdString()) + ' ' +
                  coloured('[' + std::string(finding.rule->id) + ']', Colour::Dim));
    }
}

void printGitHubAnnotations(const std::vector<Finding>& findings)
{
    const auto data = [](std::string_view text) {
        return printable(replaced(replaced(replaced(text, "%", "%25"), "\r", "%0D"), "\n", "%0A"));
    };
    const auto property = [&](std::string_view text) {
        return replaced(replaced(data(text), ":", "%3A"), ",", "%2C");
    };
    for (const Finding& finding : findings) {
        const std::string level(finding.severity == Severity::Note ? "notice" : severityId(finding.severity));
        printLine("::" + level + " file=" + property(finding.path) + ",line=" +
                  std::to_string(finding.position.line) + ",col=" + std::to_string(finding.position.column) +
                  ",title=" + property(finding.rule->id) + "::" + data(finding.message.toStdString()));
    }
}

QJsonArray findingsAsJson(const std::vector<Finding>& findings)
{
    QJsonArray rows;
    for (const Finding& finding : findings) {
        QJsonArray agents;
        for (const std::string_view id : finding.agents)
            agents.append(toQString(id));
        rows.append(QJsonObject{{"agents", agents},
                                {"column", finding.position.column},
                                {"fixable", finding.fix && finding.fix->isSafe},
                                {"line", finding.position.line},
                                {"message", finding.message},
                                {"path", toQString(finding.path)},
                                {"rule", toQString(finding.rule->id)},
                                {"severity", toQString(severityId(finding.severity))}});
    }
    return rows;
}

QJsonObject findingsAsSarif(const std::vector<Finding>& findings)
{
    // In a SARIF message, braces mark arguments and brackets mark links.
    const auto message = [](QString text) {
        text.replace('\\', "\\\\")
            .replace('[', "\\[")
            .replace(']', "\\]")
            .replace('{', "{{")
            .replace('}', "}}");
        return QJsonObject{{"text", text}};
    };
    QJsonArray rules;
    for (const Rule* rule : allRules())
        rules.append(QJsonObject{{"id", toQString(rule->id)},
                                 {"shortDescription", QJsonObject{{"text", rule->explanation()}}}});
    QJsonArray results;
    for (const Finding& finding : findings) {
        const QString uri = (finding.path.starts_with('/') ? "file://" : "") +
                            QByteArray::fromStdString(finding.path).toPercentEncoding("/");
        const QJsonObject location{{"artifactLocation", QJsonObject{{"uri", uri}}},
                                   {"region", QJsonObject{{"startLine", finding.position.line},
                                                          {"startColumn", finding.position.column}}}};
        results.append(QJsonObject{{"ruleId", toQString(finding.rule->id)},
                                   {"level", toQString(severityId(finding.severity))},
                                   {"message", message(finding.message)},
                                   {"locations", QJsonArray{QJsonObject{{"physicalLocation", location}}}}});
    }
    const QJsonObject driver{{"name", "skillctl"}, {"version", SKILL_STUDIO_VERSION}, {"rules", rules}};
    const QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", QJsonArray{run}}};
}

} // namespace cli
