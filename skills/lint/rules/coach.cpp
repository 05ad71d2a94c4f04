// Advice on the few words by which a model chooses a skill. It knows English and Chinese.

#include "skills/base/tr.h"
#include "skills/cost/library_index.h"
#include "skills/document/fields.h"
#include "skills/lint/rules.h"
#include "skills/lint/when_cue.h"

#include <map>

namespace skills {

namespace {

constexpr Rule descriptionShort{
    "description-short",
    Severity::Note,
    QT_TRANSLATE_NOOP("Tr", "The description is under 40 columns wide, a Chinese character counting two: "
                            "too little for a model to choose by."),
    QT_TRANSLATE_NOOP("Tr", "Say what the skill does, to what, and when to use it."),
    {Example::Fields, "description: Log helper"}};
constexpr Rule descriptionNoWhen{
    "description-no-when",
    Severity::Note,
    QT_TRANSLATE_NOOP("Tr",
                      "An English or Chinese description says what the skill does, but not when to use it."),
    QT_TRANSLATE_NOOP("Tr", "Add a sentence that starts “Use when”."),
    {Example::Fields, "description: Turns a day of service logs into a one-page digest."}};
constexpr Rule descriptionWhenLate{
    "description-when-late",
    Severity::Note,
    QT_TRANSLATE_NOOP(
        "Tr",
        "The words that say when to use the skill start past the place where an agent cuts the description."),
    QT_TRANSLATE_NOOP("Tr", "Put those words first."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "1,600 characters of features, then “Use when…”.")}};
constexpr Rule nameVague{
    "name-vague",
    Severity::Note,
    QT_TRANSLATE_NOOP("Tr", "The name is very short or made of general words, and an agent that sends "
                            "names only has nothing else to go by."),
    QT_TRANSLATE_NOOP("Tr", "Name the task and its subject."),
    {Example::Fields, "name: my-helper"}};

void checkDescription(SkillCheck& check, const YamlEntry& entry)
{
    constexpr std::size_t narrowest = 40;
    const std::string_view description = trimmed(entry.value.text);
    if (displayWidth(description) < narrowest) {
        check.reportField(descriptionShort, entry,
                          Tr::tr("The description is too short to choose by. Say what the skill does, to "
                                 "what, and when to use it."));
        return;
    }
    const auto cue = findWhenCue(description);
    const bool saysWhenElsewhere =
        check.fields().entry("when_to_use") != nullptr || check.fields().entry("paths") != nullptr;
    if (!cue && !saysWhenElsewhere && isEnglishOrChinese(description))
        check.reportField(descriptionNoWhen, entry,
                          Tr::tr("The description says what, but not when. Add the requests or situations "
                                 "that call for the skill."));
}

void checkNameSaysEnough(SkillCheck& check, const YamlEntry& entry)
{
    constexpr std::array generalWords{
        "my",        "new",   "skill", "skills", "helper", "helpers", "util", "utils",
        "utility",   "tool",  "tools", "misc",   "common", "general", "main", "default",
        "assistant", "agent", "stuff", "thing",  "task",   "tasks",   "data", "do",
        "run",       "go",    "工具",  "助手",   "技能",   "通用",    "常用", "我的"};
    const std::string_view name = trimmed(entry.value.text);
    const auto isGeneral = [&](std::string_view word) {
        return holds(generalWords, word) || std::ranges::all_of(word, isAsciiDigit) ||
               (word.size() == 2 && word[0] == 'v');
    };
    if (displayWidth(name) > 2 && !std::ranges::all_of(split(name, '-'), isGeneral))
        return;
    Harm harm;
    for (const auto& [agent, reading] : check.readings()) {
        if (!agent->facts().sendsDescriptions)
            harm.add(*agent, Tr::tr("%1 sends names only."), Tr::tr("%1 send names only."));
    }
    if (!harm.isEmpty())
        check
            .reportField(nameVague, entry,
                         harm.tell(Tr::tr("The name “%1” says too little.").arg(excerpt(name)),
                                   Tr::tr("Name the task and its subject.")))
            .agents = harm.ids();
}

void coachSkill(SkillCheck& check)
{
    // The advice is on how a model chooses, so it does not apply where only a person calls the skill.
    if (!check.location().facts().isChosenByModel ||
        flagValue(check.fields(), "disable-model-invocation").value_or(false))
        return;
    if (check.fields().scalar("description"))
        checkDescription(check, *check.fields().entry("description"));
    if (check.fields().scalar("name"))
        checkNameSaysEnough(check, *check.fields().entry("name"));
}

// An agent cuts at its limit for one entry, or earlier to share out its budget among the installed skills.
void coachLibrary(LibraryCheck& check)
{
    std::map<std::size_t, Harm> harms;
    for (const Roster* roster : check.rosters) {
        const Agent& agent = *roster->agent;
        if (!agent.facts().sendsDescriptions || agent.facts().budgetUnit == nullptr)
            continue;
        const LibraryIndex index = buildInstalledIndex(*roster, check.skills);
        for (std::size_t i = 0; i < check.skills.size(); ++i) {
            const Reading& reading = check.skills[i]->readingBy(agent);
            std::size_t cut = 0;
            if (const auto entry = index.entryOf[i])
                cut = index.index.entries[*entry].keptCharacters;
            else if (!reading.cutText.empty())
                cut = reading.cutAt;
            if (cut > 0 && check.concerns(agent, i) &&
                findWhenCue(collapsed(check.skills[i]->description)).value_or(0) >= cut)
                harms[i].add(agent, Tr::tr("%1 cuts it after character %2."),
                             Tr::tr("%1 cut it after character %2."), grouped(cut));
        }
    }
    for (const auto& [skill, harm] : harms) {
        Finding& finding =
            check.report(descriptionWhenLate, skill,
                         harm.tell(Tr::tr("The description says when to use the skill too late."),
                                   Tr::tr("Put those words first.")));
        finding.agents = harm.ids();
        finding.field = "description";
        finding.position = check.skills[skill]->descriptionPosition;
    }
}

} // namespace

const RuleFamily& coachRules()
{
    static const RuleFamily family{{&descriptionShort, &descriptionNoWhen, &descriptionWhenLate, &nameVague},
                                   nullptr,
                                   coachSkill,
                                   coachLibrary};
    return family;
}

} // namespace skills
