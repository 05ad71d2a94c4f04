// Fields whose absence or shape makes an agent skip the skill.

#include "skills/base/failure.h"
#include "skills/document/field_edit.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule nameMissing{
    "name-missing",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "The required name is absent or empty. Some agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Set it to the folder's name."),
    {Example::File, "---\ndescription: Sums up logs.\n---"}};
constexpr Rule descriptionMissing{
    "description-missing",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The required description is absent or empty. Agents skip the skill, or make up "
                            "a description from its body."),
    QT_TRANSLATE_NOOP("Tr", "Say what the skill does and when to use it."),
    {Example::File, "---\nname: demo\n---"}};
constexpr Rule requiredKeyMisspelt{
    "required-key-misspelt",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr",
                      "name or description is misspelt or in another letter case, so no agent finds it."),
    QT_TRANSLATE_NOOP("Tr", "Correct the key."),
    {Example::File, "---\nname: demo\nDescription: Sums up logs.\n---"}};
constexpr Rule nameTooLong{
    "name-too-long",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr", "The name has more than 64 characters. Some agents skip such a skill; the finding names them."),
    QT_TRANSLATE_NOOP("Tr", "Rename the skill."),
    {Example::Fields, "name: sum-up-the-logs-of-every-service-and-post-them-to-the-team-channel"}};
constexpr Rule metadataNotMap{"metadata-not-map",
                              Severity::Error,
                              QT_TRANSLATE_NOOP("Tr", "metadata is text or a list instead of a map. Some "
                                                      "agents skip such a skill; the finding names them."),
                              QT_TRANSLATE_NOOP("Tr", "Write it as indented “key: value” lines."),
                              {Example::Fields, "metadata: ops team"}};

TextEdits editsToSet(const SkillDocument& document, std::string_view key, const std::string& text)
{
    try {
        return {editBetween(document.text(), setField(document, {std::string(key)}, text))};
    } catch (const Failure&) {
        return {};
    }
}

std::optional<Defect> findMisspeltRequired(const SkillDocument& document)
{
    Defect defect{.rule = &requiredKeyMisspelt,
                  .standing = Defect::Standing::BreaksSpecification,
                  .repair = Defect::Repair::Likely,
                  .fixTitle = Tr::tr("Correct")};
    QStringList written;
    QStringList meant;
    for (const YamlEntry& entry : document.fields().entries) {
        const Field* field = findField(entry.key.text) == nullptr ? similarField(entry.key.text) : nullptr;
        if (field == nullptr || !field->required || document.fields().entry(field->key) != nullptr ||
            meant.contains("“" + toQString(field->key) + "”"))
            continue;
        defect.edits.push_back({entry.key.span, std::string(field->key)});
        if (defect.field.empty())
            defect.field = entry.key.text;
        written << "“" + excerpt(entry.key.text) + "”";
        meant << "“" + toQString(field->key) + "”";
    }
    if (defect.edits.empty())
        return std::nullopt;
    defect.span = defect.edits[0].span;
    defect.cause = Tr::tr("No agent knows %1.").arg(joinedWithAnd(written));
    defect.remedy = Tr::tr("Did you mean %1?").arg(joinedWithAnd(meant));
    return inFile(document, defect);
}

std::optional<Defect> findMissing(const SkillDocument& document, const SkillLocation& location,
                                  std::string_view key)
{
    if (!trimmed(document.fields().scalar(key).value_or("")).empty())
        return std::nullopt;
    const bool isName = key == "name";
    const YamlEntry* entry = document.fields().entry(key);
    return Defect{isName ? &nameMissing : &descriptionMissing,
                  entry != nullptr ? document.inFile(entry->key.span) : document.frame().opener,
                  (entry != nullptr ? Tr::tr("The required field “%1” is empty.")
                                    : Tr::tr("The required field “%1” is missing."))
                      .arg(toQString(key)),
                  isName ? Tr::tr("Set it to the folder's name.")
                         : Tr::tr("Say what the skill does and when to use it."),
                  Defect::Standing::BreaksSpecification,
                  editsToSet(document, key, isName ? toValidUtf8(location.folderName) : "(the description)"),
                  isName ? Defect::Repair::Likely : Defect::Repair::StandIn,
                  Tr::tr("Use the folder's"),
                  std::string(key)};
}

std::optional<Defect> findRequiredFieldDefect(const SkillDocument& document, const SkillLocation& location)
{
    if (auto defect = findMisspeltRequired(document))
        return defect;
    if (!location.facts().followsSpecification)
        return std::nullopt;
    for (const std::string_view key : {"name", "description"}) {
        if (auto defect = findMissing(document, location, key))
            return defect;
    }
    const YamlNode& name = *document.fields().value("name");
    const std::size_t limit = findField("name")->limit;
    if (const std::size_t length = characterCount(trimmed(name.text)); length > limit) {
        return Defect{&nameTooLong,
                      document.inFile(name.span),
                      Tr::tr("The name has %1 characters; the limit is %2.").arg(grouped(length)).arg(limit),
                      Tr::tr("Shorten it."),
                      Defect::Standing::BreaksSpecification,
                      editsToSet(document, "name", std::string(firstCharacters(name.text, limit))),
                      Defect::Repair::StandIn,
                      {},
                      "name"};
    }
    const YamlEntry* metadata = document.fields().entry("metadata");
    if (metadata == nullptr || metadata->value.isMap() || metadata->value.span.empty())
        return std::nullopt;
    return inFile(document, Defect{&metadataNotMap,
                                   metadata->value.span,
                                   Tr::tr("“metadata” is not a map."),
                                   Tr::tr("Write it as indented “key: value” lines."),
                                   Defect::Standing::Tolerated,
                                   {{{metadata->key.span.end, metadata->value.span.end}, ": {}"}},
                                   Defect::Repair::StandIn,
                                   {},
                                   "metadata"});
}

} // namespace

const RuleFamily& requiredFieldRules()
{
    static const RuleFamily family{
        {&nameMissing, &descriptionMissing, &requiredKeyMisspelt, &nameTooLong, &metadataNotMap},
        findRequiredFieldDefect};
    return family;
}

} // namespace skills
