// agents/openai.yaml, the card that some agents show for a skill.

#include "skills/base/tr.h"
#include "skills/document/card_fields.h"
#include "skills/formats/yaml/yaml_edit.h"
#include "skills/lint/rules.h"

#include <QRegularExpression>

namespace skills {

namespace {

constexpr Rule cardSyntax{
    "card-syntax",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "agents/openai.yaml is not a valid YAML map, so the agents that read it ignore "
                            "all of it, its invocation policy too."),
    QT_TRANSLATE_NOOP("Tr", "Mend the YAML at the place that the finding gives."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "“display_name: Logs: daily”, without quotes.")}};
constexpr Rule cardValue{
    "card-value",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A value in agents/openai.yaml is one that agents cannot use. It is a note where "
                            "the value only goes against advice."),
    QT_TRANSLATE_NOOP("Tr", "Change the value as the finding says."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "“brand_color: blue”")}};

struct CardFault {
    QString message;
    Severity severity = Severity::Warning;
};

CardFault faultOfTools(const YamlNode& tools)
{
    const auto isWhole = [](const YamlNode& tool) {
        return std::ranges::all_of(cardToolFields(), [&](const Field& field) {
            return !field.required || !trimmed(tool.scalar(field.key).value_or("")).empty();
        });
    };
    return {tools.isList() && std::ranges::all_of(tools.items, isWhole)
                ? QString()
                : Tr::tr("Each tool needs a “type” and a “value”.")};
}

CardFault faultOfText(SkillCheck& check, const Field& field, const std::string& text)
{
    constexpr std::size_t shortestSummary = 25;
    static const QRegularExpression colour("^#[0-9a-fA-F]{6}$");
    const std::size_t length = characterCount(text);
    const std::string call =
        '$' + std::string(trimmed(check.fields().scalar("name").value_or(check.location().folderName)));
    if (field.key.ends_with("short_description") && (length < shortestSummary || length > field.limit))
        return {Tr::tr("The summary has %1 characters; 25 to 64 are advised.").arg(length), Severity::Note};
    if (field.limit > 0 && length > field.limit)
        return {Tr::tr("It has %1 characters; the limit is %2.").arg(length).arg(field.limit)};
    if (field.key.ends_with("color") && !toQString(text).contains(colour))
        return {Tr::tr("Write the colour as \"#RRGGBB\", in quotes.")};
    if (contains(field.key, "icon") && !normalPath(text).starts_with("assets/"))
        return {Tr::tr("The icon must lie under assets/.")};
    if (contains(field.key, "icon") && !check.location().bundles(normalPath(text)))
        return {Tr::tr("The skill does not hold %1.").arg(excerpt(text, 80))};
    if (field.key.ends_with("prompt") && !contains(text, call))
        return {Tr::tr("The default prompt should mention %1.").arg(toQString(call)), Severity::Note};
    return {};
}

CardFault faultOf(SkillCheck& check, const Field& field, const YamlNode& value)
{
    if (value.type() == YamlNode::Type::Null && !field.key.ends_with("color"))
        return {};
    if (field.type == Field::Type::Records)
        return faultOfTools(value);
    if (field.type == Field::Type::Flag)
        return {value.type() == YamlNode::Type::Boolean ? QString()
                                                        : Tr::tr("Write true or false, without quotes.")};
    return value.isScalar() ? faultOfText(check, field, value.text) : CardFault{Tr::tr("It should be text.")};
}

void checkCard(SkillCheck& check)
{
    const std::string file(cardFileName);
    if (!check.location().bundles(file))
        return;
    const auto text = check.files().text(file);
    if (!text)
        return;
    const SkillDocument card(std::string(*text), SkillDocument::Layout::OnlyYaml);
    const auto& error = card.yaml().error;
    if (error || (!card.fields().isMap() && card.fields().type() != YamlNode::Type::Null)) {
        const std::size_t at = error ? error->offset : 0;
        check.reportIn(file, cardSyntax, card.inFile({at, at}),
                       Tr::tr("This file is ignored by %1: %2.")
                           .arg(agentsThat([](const Agent& agent) { return agent.facts().readsCard; }),
                                error ? error->problem : Tr::tr("it is not a map of “key: value” lines")));
        return;
    }
    for (const Field& field : cardFields()) {
        const YamlNode* value = findYamlValue(card.fields(), cardPath(field.key));
        if (value == nullptr)
            continue;
        const CardFault fault = faultOf(check, field, *value);
        if (fault.message.isEmpty())
            continue;
        Finding& finding = check.reportIn(file, cardValue, card.inFile(value->span),
                                          toQString(field.key) + ": " + fault.message);
        finding.severity = fault.severity;
        finding.field = field.key;
    }
}

} // namespace

const RuleFamily& cardRules()
{
    static const RuleFamily family{{&cardSyntax, &cardValue}, nullptr, checkCard};
    return family;
}

} // namespace skills
