// What a team's policy asks for.

#include "skills/base/tr.h"
#include "skills/cost/library_cost.h"
#include "skills/document/field_edit.h"
#include "skills/lint/rules.h"
#include "skills/lint/silence.h"

namespace skills {

namespace {

constexpr Rule policyInvalid{
    "policy-invalid",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A line of .skill-studio.yaml is wrong, so it has no effect."),
    QT_TRANSLATE_NOOP("Tr", "Mend the line that the finding gives."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "“agents: [cluade-code]”")}};
constexpr Rule policyOverruled{
    "policy-overruled",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "A .skill-studio.yaml is looser than one above it in the same repository. Only "
                            "its stricter settings count."),
    QT_TRANSLATE_NOOP("Tr",
                      "Remove the setting, or list the folder under “allow-overrides” in the upper policy."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "“ignore: ['*']” in a skill's own folder, below the team's policy.")}};
constexpr Rule fieldRequired{
    "field-required",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "The team's policy requires a field that the skill lacks or leaves empty."),
    QT_TRANSLATE_NOOP("Tr", "Add the field, or fill it in."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "No license, under “required: [license]”.")}};
constexpr Rule teamBudget{
    "team-budget",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A skill's SKILL.md, or the library's index with nothing cut, has more "
                            "tokens than the team's policy allows."),
    QT_TRANSLATE_NOOP("Tr", "Move sections into references/, or shorten descriptions."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "7,000 tokens, under “budgets: {full: 5000}”.")}};

void checkRequiredFields(SkillCheck& check)
{
    const Policy& policy = *check.location().policy;
    for (const std::string& key : policy.requiredFields) {
        const YamlNode* value = findYamlValue(check.fields(), parseFieldPath(key));
        if (value == nullptr)
            check.report(fieldRequired, {}, Tr::tr("The team requires “%1”. Add it.").arg(excerpt(key)))
                .subject = key;
        else if (trimmed(value->text).empty() && value->items.empty() && value->entries.empty())
            check
                .report(fieldRequired, {},
                        Tr::tr("The team requires “%1”, which is empty. Fill it in.").arg(excerpt(key)))
                .subject = key;
    }
}

void checkTeamRules(SkillCheck& check)
{
    if (check.location().facts().followsSpecification)
        checkRequiredFields(check);
    const Policy& policy = *check.location().policy;
    if (!policy.fullBudget)
        return;
    const Tokenizer tokenizer = check.options().tokenizer;
    if (const Tokens tokens = countTokens(check.document().text(), tokenizer); tokens > *policy.fullBudget) {
        check
            .report(teamBudget, {},
                    Tr::tr("The file has %1 %2 tokens; the team allows %3.")
                        .arg(grouped(tokens), toQString(tokenizerId(tokenizer)), grouped(*policy.fullBudget)))
            .amount = tokens;
    }
}

void checkIndexBudget(LibraryCheck& check, const Policy& policy, const std::string& path, Tokens allowed)
{
    for (const Roster* all : check.rosters) {
        Roster roster = *all;
        for (std::size_t i = 0; i < check.skills.size(); ++i) {
            if (!check.skills[i]->location.policy->isAtOrBelow(policy))
                roster.entries[i].state = RosterEntry::State::NotInstalled;
        }
        const Tokenizer tokenizer = policy.tokenizer.value_or(roster.agent->facts().tokenizer);
        const LibraryIndex index = buildIndex(roster, check.skills, {.tokenizer = tokenizer});
        const Tokens needed = index.index.wrapperTokens + countTokens(index.index.neededText(), tokenizer);
        if (needed <= allowed || index.index.entries.empty())
            continue;
        Finding& finding = check.reportAt(teamBudget, path,
                                          Tr::tr("The index of %1 needs %2 %3 tokens; the team allows %4.")
                                              .arg(roster.agent->title(), grouped(needed),
                                                   toQString(tokenizerId(tokenizer)), grouped(allowed)));
        finding.agents = {roster.agent->id()};
        finding.subject = roster.agent->id();
        finding.amount = needed;
    }
}

void reportOverruled(LibraryCheck& check, const Policy& policy, const std::string& path,
                     const std::string& key, int line)
{
    Finding& finding = check.reportAt(
        policyOverruled, path,
        Tr::tr("“%1” is looser than %2 allows, so the stricter setting holds.")
            .arg(toQString(key), toQString(relativePath(policy.above->path, parentOf(policy.path)))));
    finding.position.line = line;
    finding.subject = key;
}

void checkRuleSetting(LibraryCheck& check, const Policy& policy, const std::string& path,
                      const Policy::RuleSetting& setting)
{
    const std::vector<const Rule*> rules = allRules();
    const auto rule = std::ranges::find(rules, setting.rule, &Rule::id);
    if (rule == rules.end()) {
        check
            .reportAt(
                policyInvalid, path,
                Tr::tr("There is no rule “%1”. “skillctl explain” lists them.").arg(excerpt(setting.rule)))
            .position.line = setting.line;
        return;
    }
    const std::optional<Severity> holding = severityUnder(policy, setting.rule, (*rule)->severity);
    if (policy.above && holding && severityId(*holding) != setting.level)
        reportOverruled(check, policy, path, setting.rule, setting.line);
}

void checkPolicies(LibraryCheck& check)
{
    for (const auto& [path, policy] : check.discovery.policies) {
        for (const FileProblem& problem : policy->problems)
            check.reportAt(policyInvalid, path, problem.message).position.line = problem.line;
        for (const Policy::RuleSetting& setting : policy->rules)
            checkRuleSetting(check, *policy, path, setting);
        for (const std::string& key : policy->overruledKeys)
            reportOverruled(check, *policy, path, key, policy->keyLines.at(key));
        if (const auto allowed = policy->indexBudget)
            checkIndexBudget(check, *policy, path, *allowed);
    }
}

} // namespace

const RuleFamily& teamRules()
{
    static const RuleFamily family{{&policyInvalid, &policyOverruled, &fieldRequired, &teamBudget},
                                   nullptr,
                                   checkTeamRules,
                                   checkPolicies};
    return family;
}

} // namespace skills
