// Keys that no agent reads. Teams keep their own, so only likely slips are reported.

#include "skills/document/fields.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule keyMisspelt{"key-misspelt",
                           Severity::Warning,
                           QT_TRANSLATE_NOOP("Tr", "An unknown key is a letter or two away from a field "
                                                   "that agents read, so it silently does nothing."),
                           QT_TRANSLATE_NOOP("Tr", "Correct the key."),
                           {Example::Fields, "alowed-tools: Read"}};
constexpr Rule keyIsSentence{
    "key-is-sentence",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "An unindented line right after the description holds a colon, so YAML takes "
                            "it for a key and the description ends early."),
    QT_TRANSLATE_NOOP("Tr", "Quote the description and indent its further lines."),
    {Example::Fields, "description: Sums up logs.\nUse when: asked what changed"}};
constexpr Rule keyNotInSpec{
    "key-not-in-spec",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr",
                      "For spec and claude-upload only: the key is not one of the specification's six."),
    QT_TRANSLATE_NOOP("Tr", "Move the key under metadata."),
    {Example::Fields, "version: 2"}};
constexpr Rule commandFieldIgnored{
    "command-field-ignored",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A legacy command has paths, which works only in a skill."),
    QT_TRANSLATE_NOOP("Tr", "Convert the command to a skill."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", ".claude/commands/lint.md has “paths: src/**”.")}};

void checkKeys(SkillCheck& check)
{
    const Harm refusal = check.refusal();
    std::string_view previous;
    for (const YamlEntry& entry : check.fields().entries) {
        const std::string& key = entry.key.text;
        const Field* field = findField(key);
        const Policy& policy = *check.location().policy;
        const bool isTeams = holds(policy.ownFields, key) || holds(policy.requiredFields, key);
        const Field* meant = field == nullptr && !isTeams ? similarField(key) : nullptr;
        const auto report = [&](const Rule& rule, const QString& message) -> Finding& {
            Finding& finding = check.reportField(rule, entry, message);
            finding.span = check.document().inFile(entry.key.span);
            return finding;
        };
        if (!refusal.isEmpty() && (field == nullptr || field->origin != Field::Origin::Specification)) {
            const QString remedy = meant != nullptr ? Tr::tr("Did you mean “%1”?").arg(toQString(meant->key))
                                                    : Tr::tr("Move it under metadata.");
            report(
                keyNotInSpec,
                refusal.tell(Tr::tr("“%1” is not a field of the specification.").arg(excerpt(key)), remedy))
                .agents = refusal.ids();
        } else if (meant != nullptr && check.fields().entry(meant->key) == nullptr) {
            Finding& finding = report(
                keyMisspelt,
                Tr::tr("No agent reads “%1”. Did you mean “%2”?").arg(excerpt(key), toQString(meant->key)));
            finding.fix = Fix{Tr::tr("Correct"), {{finding.span, std::string(meant->key)}}};
        } else if (field == nullptr && previous == "description" && contains(key, ' ')) {
            report(keyIsSentence, Tr::tr("YAML takes “%1” for a key, so this line is no part of the "
                                         "description. Quote the description and indent its lines.")
                                      .arg(excerpt(key)));
        } else if (key == "paths" && !check.location().facts().obeysPaths) {
            report(commandFieldIgnored,
                   Tr::tr("“paths” has no effect in a legacy command. Convert it to a skill."));
        }
        previous = key;
    }
}

} // namespace

const RuleFamily& keyRules()
{
    static const RuleFamily family{
        {&keyMisspelt, &keyIsSentence, &keyNotInSpec, &commandFieldIgnored}, nullptr, checkKeys};
    return family;
}

} // namespace skills
