// Skills that an agent skips by a rule of its own, which no other finding explains.

#include "skills/document/fields.h"
#include "skills/lint/raw_value.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule fieldRefused{
    "field-refused",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The frontmatter is valid YAML, but an agent has a stricter rule for one value "
                            "and skips the whole skill. The finding names the agent and the field."),
    QT_TRANSLATE_NOOP("Tr", "Change the value as the finding says."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "“argument-hint: [log folder]”, which YAML reads as a list.")}};

struct RefusalWords {
    QString cause;
    QString remedy;
    bool needsQuotes = false;
};

RefusalWords explain(const YamlEntry& entry)
{
    const QString key = excerpt(entry.key.text);
    const YamlNode& value = entry.value;
    const Field* field = findField(entry.key.text);
    const std::size_t length = characterCount(value.text);
    if (value.type() == YamlNode::Type::Null)
        return {Tr::tr("“%1” is empty.").arg(key), Tr::tr("Fill it in, or remove it.")};
    if (field != nullptr && field->type == Field::Type::Flag)
        return {Tr::tr("“%1” is not a plain boolean.").arg(key),
                Tr::tr("Write true or false, without quotes.")};
    if (field != nullptr && field->holdsText() && value.type() != YamlNode::Type::String) {
        const QString cause = value.isList() ? Tr::tr("YAML reads “%1” as a list, not as text.")
                                             : Tr::tr("YAML does not read “%1” as text.");
        if (value.style == YamlNode::Style::Block)
            return {cause.arg(key), Tr::tr("Write it as one text.")};
        return {cause.arg(key), Tr::tr("Put the whole value in quotes."), true};
    }
    if (field != nullptr && field->limit > 0 && length > field->limit)
        return {Tr::tr("“%1” has %2 characters; the limit is %3.")
                    .arg(key, grouped(length), grouped(field->limit)),
                Tr::tr("Shorten it.")};
    if (field != nullptr && field->holdsList())
        return {Tr::tr("“%1” holds something other than text.").arg(key),
                Tr::tr("Write it as a list of texts.")};
    if (entry.key.text == "name" && length != value.text.size())
        return {Tr::tr("The name is not ASCII."),
                Tr::tr("Use the letters a to z, digits and single hyphens.")};
    return {Tr::tr("Not every agent takes this value of “%1”.").arg(key),
            Tr::tr("Change it, or remove the field.")};
}

Finding& report(SkillCheck& check, const std::string& key, const Harm& harm)
{
    const YamlEntry* entry = check.fields().entry(key);
    if (entry == nullptr) {
        return check.report(
            fieldRefused, check.document().frame().opener,
            harm.tell(
                Tr::tr("Not every agent takes this file."),
                Tr::tr("Give it an ordinary ASCII name, and a frontmatter of plain “key: value” lines.")));
    }
    const RefusalWords why = explain(*entry);
    Finding& finding = check.reportField(fieldRefused, *entry, harm.tell(why.cause, why.remedy));
    if (why.needsQuotes)
        finding.fix = Fix{Tr::tr("Quote"), {quoteRawValue(check.document().text(), finding.span)}};
    return finding;
}

void checkRefusals(SkillCheck& check)
{
    while (const std::optional<std::string> key = check.refusedFields().nextKey()) {
        Harm harm;
        check.refusedFields().moveInto(harm, *key);
        Finding& finding = report(check, *key, harm);
        finding.agents = harm.ids();
        // Checks for the established agents passed before this rule existed, and must go on passing.
        const auto makesError = [&](std::string_view id) {
            const Agent& agent = *findAgent(id);
            return agent.facts().isAdvisoryByDefault && !check.isAdvisory(agent);
        };
        if (std::ranges::none_of(finding.agents, makesError))
            finding.severity = Severity::Note;
    }
}

} // namespace

const RuleFamily& refusalRules()
{
    static const RuleFamily family{{&fieldRefused}, nullptr, checkRefusals};
    return family;
}

} // namespace skills
