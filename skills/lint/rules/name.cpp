// The name's spelling, and its agreement with the folder.

#include "skills/document/skill_name.h"
#include "skills/formats/yaml/yaml_spelling.h"
#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule nameFormat{
    "name-format",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The specification allows lower-case letters of any script, digits and "
                            "single hyphens, with no hyphen at either end."),
    QT_TRANSLATE_NOOP("Tr", "Rename the skill."),
    {Example::Fields, "name: Demo_Skill"}};
constexpr Rule nameFolder{
    "name-folder",
    Severity::Error,
    QT_TRANSLATE_NOOP(
        "Tr",
        "The name differs from the folder's. Some agents call the skill by its folder, others by the field."),
    QT_TRANSLATE_NOOP("Tr", "Make the field and the folder agree."),
    {Example::Fields, "name: log-digest"}};
constexpr Rule uploadRefused{
    "upload-refused",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "For claude-upload only: the name must be ASCII and hold neither claude nor "
                            "anthropic, and the description no < or >."),
    QT_TRANSLATE_NOOP("Tr", "Change the words that the finding names."),
    {Example::Fields, "description: Fills in <summary> tags"}};

void checkNameAndFolder(SkillCheck& check, const YamlEntry& entry)
{
    const std::string name = toNfkc(trimmed(entry.value.text));
    const std::string& folder = check.location().folderName;
    const bool differs = check.location().ownsFolder && name != toNfkc(folder);
    const QString fault = whyNameIsInvalid(name);
    if (fault.isEmpty() && !differs)
        return;

    Harm harm = check.refusal();
    for (const auto& [agent, reading] : check.readings()) {
        const std::string_view called = reading.name.empty() ? folder : reading.name;
        if (reading.loaded && toNfkc(trimmed(called)) != name)
            harm.add(*agent, Tr::tr("%1 calls the skill “%2”."), Tr::tr("%1 call the skill “%2”."),
                     excerpt(called, 80));
    }
    if (!fault.isEmpty())
        check.refusedFields().moveInto(harm, "name");
    const bool folderWillDo = differs && whyNameIsInvalid(toNfkc(folder)).isEmpty();
    QString cause = fault;
    QString remedy = Tr::tr("Use lower-case letters, digits and single hyphens.");
    if (fault.isEmpty()) {
        cause = Tr::tr("The name “%1” differs from the folder's, “%2”.")
                    .arg(excerpt(name, 80), excerpt(folder, 80));
        remedy = Tr::tr("Rename one of them.");
    } else if (folderWillDo) {
        remedy = Tr::tr("Use the folder's name, “%1”.").arg(excerpt(folder, 80));
    }
    Finding& finding =
        check.reportField(fault.isEmpty() ? nameFolder : nameFormat, entry, harm.tell(cause, remedy));
    finding.agents = harm.ids();
    finding.hasOtherCause = true;
    if (folderWillDo)
        finding.fix =
            Fix{Tr::tr("Use the folder's"), {{finding.span, spellInline(folder, entry.value.style)}}};
}

void checkUpload(SkillCheck& check, const Validator& validator)
{
    const auto refuse = [&](std::string_view key, const QString& cause) {
        Harm harm;
        harm.addRefused(validator);
        check.reportField(uploadRefused, *check.fields().entry(key), harm.tell(cause, {})).agents =
            harm.ids();
    };
    const std::string name = asciiLower(check.fields().scalar("name").value_or(""));
    if (characterCount(name) != name.size())
        refuse("name", Tr::tr("The name is not ASCII."));
    if (contains(name, "claude") || contains(name, "anthropic"))
        refuse("name", Tr::tr("The name holds a reserved word, “claude” or “anthropic”."));
    if (check.fields().scalar("description").value_or("").find_first_of("<>") != std::string_view::npos)
        refuse("description", Tr::tr("The description holds an angle bracket, < or >."));
}

void checkName(SkillCheck& check)
{
    if (check.location().facts().isNamedByPath || !check.fields().scalar("name"))
        return;
    checkNameAndFolder(check, *check.fields().entry("name"));
    for (const Validator* validator : check.options().targets.validators) {
        if (validator->hasUploadRules)
            checkUpload(check, *validator);
    }
}

} // namespace

const RuleFamily& nameRules()
{
    static const RuleFamily family{{&nameFormat, &nameFolder, &uploadRefused}, nullptr, checkName};
    return family;
}

} // namespace skills
