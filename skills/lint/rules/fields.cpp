// Each known field's type and limit.

#include "skills/document/fields.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule fieldTooLong{
    "field-too-long",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr",
        "The description is over 1,024 characters, or compatibility over 500. Characters count, not bytes."),
    QT_TRANSLATE_NOOP("Tr", "Shorten the value, and move the detail into the body."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A description of 1,300 characters.")}};
constexpr Rule descriptionCut{
    "description-cut",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The description and when_to_use together are longer than an agent sends for one "
                            "skill. The finding names the agent and its limit."),
    QT_TRANSLATE_NOOP("Tr", "Shorten either field."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "A description of 900 characters with a when_to_use of 800.")}};
constexpr Rule fieldType{"field-type",
                         Severity::Error,
                         QT_TRANSLATE_NOOP("Tr", "A field holds the wrong kind of value, or a word that "
                                                 "is not among its choices, so it has no effect."),
                         QT_TRANSLATE_NOOP("Tr", "Write the kind of value that the finding names."),
                         {Example::Fields, "effort: extreme"}};
constexpr Rule metadataValue{
    "metadata-value",
    Severity::Note,
    QT_TRANSLATE_NOOP(
        "Tr", "The specification allows only text values under metadata. Most agents take nested ones too."),
    QT_TRANSLATE_NOOP("Tr", "Flatten the value into text."),
    {Example::Fields, "metadata:\n  owners: [ops, web]"}};
constexpr Rule fieldNeedsFork{
    "field-needs-fork",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "agent and background do nothing without context: fork."),
    QT_TRANSLATE_NOOP("Tr", "Add “context: fork”, or remove the field."),
    {Example::Fields, "agent: Explore"}};
constexpr Rule pathsNeverMatch{
    "paths-never-match",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A glob in paths starts with ./ or uses backslashes, so it matches no file."),
    QT_TRANSLATE_NOOP("Tr", "Use forward slashes, and no leading ./"),
    {Example::Fields, "paths: ./src/*.ts"}};
constexpr Rule triggerNotDescribed{
    "trigger-not-described",
    Severity::Note,
    QT_TRANSLATE_NOOP(
        "Tr",
        "For an agent that does not read triggers, a phrase wakes the skill only if the description has it."),
    QT_TRANSLATE_NOOP("Tr", "Put the phrase in the description too."),
    {Example::Fields, "triggers: [ship it]"}};

QString readersOf(std::string_view key)
{
    return agentsThat([&](const Agent& agent) { return agent.readsField(key); });
}

QString expectedKind(const Field& field, const YamlNode& value)
{
    if (value.type() == YamlNode::Type::Null)
        return {};
    if (field.type == Field::Type::Flag)
        return value.isScalar() && parseFlag(value.text) ? QString() : Tr::tr("true or false");
    if (field.type == Field::Type::Choice && !holds(field.choices, value.text))
        return Tr::tr("one of: %1").arg(toQString(joined(field.choices, ", ")));
    if (field.holdsMap())
        return value.isMap() ? QString() : Tr::tr("a map");
    const bool isFlat =
        value.isScalar() || (value.isList() && std::ranges::all_of(value.items, &YamlNode::isScalar));
    if (field.holdsList())
        return isFlat ? QString() : Tr::tr("a list of texts");
    // `argument-hint: [file]` is a list to YAML, but is also the usual way to write a hint.
    const bool isHint = field.key == "argument-hint" && value.style == YamlNode::Style::Flow;
    return value.isScalar() || isHint ? QString() : Tr::tr("text");
}

void checkLength(SkillCheck& check, const Field& field, const YamlEntry& entry)
{
    const std::size_t length = characterCount(trimmed(entry.value.text));
    const bool isTooLong =
        field.limit > 0 && length > field.limit && check.location().facts().followsSpecification;
    Harm harm = isTooLong ? check.refusal() : Harm();
    for (const auto& [agent, reading] : check.readings()) {
        if (field.key == "description" && !reading.cutText.empty())
            harm.add(*agent, Tr::tr("%1 cuts it after character %2."),
                     Tr::tr("%1 cut it after character %2."), grouped(reading.cutAt));
    }
    if (isTooLong)
        check.refusedFields().moveInto(harm, field.key);
    if (!isTooLong && harm.isEmpty())
        return;
    const QString cause = isTooLong
                              ? Tr::tr("“%1” has %2 characters; the limit is %3.")
                                    .arg(toQString(field.key), grouped(length), grouped(field.limit))
                              : Tr::tr("With when_to_use, the description is too long for one index entry.");
    Finding& finding = check.reportField(isTooLong ? fieldTooLong : descriptionCut, entry,
                                         harm.tell(cause, Tr::tr("Shorten it.")));
    finding.agents = harm.ids();
    finding.hasOtherCause = isTooLong;
    finding.amount = static_cast<std::int64_t>(length);
}

void checkMetadata(SkillCheck& check, const YamlEntry& metadata)
{
    const auto nested =
        std::ranges::find_if(metadata.value.entries, [](const YamlEntry& e) { return !e.value.isScalar(); });
    if (nested == metadata.value.entries.end())
        return;
    check.reportField(metadataValue, metadata,
                      Tr::tr("“metadata.%1” is a list or a map. The specification allows only text there, so "
                             "stricter tools may refuse it.")
                          .arg(excerpt(nested->key.text)));
}

void checkPaths(SkillCheck& check, const YamlEntry& entry)
{
    for (const std::string& glob : listValue(check.fields(), "paths")) {
        const std::size_t slash = glob.find('\\');
        const bool isWindowsPath =
            slash != std::string::npos && !contains(glob, '/') && !contains("[]#! ", glob[slash + 1]);
        if (glob.starts_with("./") || isWindowsPath)
            check.reportField(
                pathsNeverMatch, entry,
                Tr::tr("“%1” matches no file in %2. Write it with forward slashes and no leading ./")
                    .arg(excerpt(glob), readersOf("paths")));
    }
}

void checkTriggers(SkillCheck& check, const YamlEntry& entry)
{
    const QString description = toQString(collapsed(check.fields().scalar("description").value_or("")));
    QStringList missing;
    for (const std::string& phrase : listValue(check.fields(), "triggers")) {
        if (missing.size() < 5 && !description.contains(toQString(collapsed(phrase)), Qt::CaseInsensitive))
            missing << "“" + excerpt(phrase, 40) + "”";
    }
    if (!missing.isEmpty())
        check.reportField(triggerNotDescribed, entry,
                          Tr::tr("The description does not mention %1. Most agents do not read triggers, "
                                 "so put the words there too.")
                              .arg(joinedWithAnd(missing)));
}

void checkFields(SkillCheck& check)
{
    for (const YamlEntry& entry : check.fields().entries) {
        const Field* field = findField(entry.key.text);
        if (field == nullptr)
            continue;
        if (const QString expected = expectedKind(*field, entry.value); !expected.isEmpty()) {
            const bool breaks = field->origin == Field::Origin::Specification && field->holdsText() &&
                                check.location().facts().followsSpecification;
            check
                .reportField(fieldType, entry,
                             Tr::tr("“%1” should be %2.").arg(toQString(field->key), expected))
                .severity = breaks && field->limit > 0 ? Severity::Error : Severity::Warning;
            continue;
        }
        checkLength(check, *field, entry);
        const bool needsFork = field->key == "agent" || field->key == "background";
        if (needsFork && check.fields().scalar("context") != "fork")
            check.reportField(fieldNeedsFork, entry,
                              Tr::tr("“%1” has no effect in %2 without “context: fork”.")
                                  .arg(toQString(field->key), readersOf(field->key)));
        else if (field->key == "metadata")
            checkMetadata(check, entry);
        else if (field->key == "paths" && check.location().facts().obeysPaths)
            checkPaths(check, entry);
        else if (field->key == "triggers")
            checkTriggers(check, entry);
    }
}

} // namespace

const RuleFamily& fieldRules()
{
    static const RuleFamily family{{&fieldTooLong, &descriptionCut, &fieldType, &metadataValue,
                                    &fieldNeedsFork, &pathsNeverMatch, &triggerNotDescribed},
                                   nullptr,
                                   checkFields};
    return family;
}

} // namespace skills
