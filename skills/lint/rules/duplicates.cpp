// Skills that share a name.

#include "skills/lint/rules.h"

namespace skills {
namespace {

constexpr Rule duplicateName{
    "duplicate-name",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "Two skills share a name. Within one skills folder it is an error, since some "
                            "agents keep only one; elsewhere it is a note."),
    QT_TRANSLATE_NOOP("Tr", "Rename or remove one of the two."),
    {Example::Words, QT_TRANSLATE_NOOP("Tr", "skills/deploy and skills/deploy-v2 both say “name: deploy”.")}};
constexpr Rule shadowed{
    "shadowed",
    Severity::Warning,
    QT_TRANSLATE_NOOP("Tr", "An agent finds a different skill or command of this name first, in another "
                            "of its folders, and never loads this one."),
    QT_TRANSLATE_NOOP("Tr", "Rename or remove one of the two."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "~/.claude/skills/deploy differs from the project's .claude/skills/deploy.")}};

std::string_view skillsFolderOf(const SkillLocation& skill)
{
    return parentOf(skill.ownsFolder ? parentOf(skill.absoluteFile) : skill.absoluteFile);
}

Finding& reportName(LibraryCheck& check, const Rule& rule, std::size_t skill, const QString& message)
{
    Finding& finding = check.report(rule, skill, message);
    finding.position = check.skills[skill]->namePosition;
    finding.field = "name";
    return finding;
}

/// Reports a skill that some agent passes over for a namesake. Returns whether there was one.
bool reportShadowed(LibraryCheck& check, std::size_t i)
{
    Harm harm;
    std::optional<std::size_t> winner;
    bool inOneFolder = false;
    for (const Roster* roster : check.rosters) {
        const RosterEntry& entry = roster->entries[i];
        if (entry.state != RosterEntry::State::Shadowed)
            continue;
        const bool sharesFolder =
            roster->entries[entry.shadowedBy].placement.skillsFolder == entry.placement.skillsFolder;
        const bool isCopy = check.skills[entry.shadowedBy]->fingerprint == check.skills[i]->fingerprint;
        // Nothing is lost if the winner is an exact copy, or if this skill is in none of the agent's folders.
        if (!sharesFolder && (isCopy || !entry.placement.rank))
            continue;
        harm.addSkipped(*roster->agent);
        winner = entry.shadowedBy;
        inOneFolder |= sharesFolder;
    }
    if (!winner)
        return false;
    const QString cause = Tr::tr("%1 has the same name and is found first.")
                              .arg(toQString(check.skills[*winner]->location.path));
    reportName(check, inOneFolder ? duplicateName : shadowed, i,
               harm.tell(cause, Tr::tr("Rename or remove one of them.")))
        .agents = harm.ids();
    return true;
}

void checkDuplicates(LibraryCheck& check)
{
    std::unordered_map<std::string, std::size_t> firstInLibrary;
    std::unordered_map<std::string, std::size_t> firstInFolder;
    for (std::size_t i = 0; i < check.skills.size(); ++i) {
        const Skill& skill = *check.skills[i];
        const bool isReported = reportShadowed(check, i);
        if (skill.location.kind != SkillLocation::Kind::Skill)
            continue;
        const std::size_t neighbour =
            firstInFolder.try_emplace(joinPath(skillsFolderOf(skill.location), skill.name), i).first->second;
        // Plugins keep their skills apart by a namespace.
        const std::size_t namesake =
            firstInLibrary.try_emplace(skill.location.plugin + ':' + skill.name, i).first->second;
        if (isReported || (neighbour == i && namesake == i))
            continue;
        const QString other = toQString(check.skills[neighbour != i ? neighbour : namesake]->location.path);
        if (neighbour != i)
            reportName(
                check, duplicateName, i,
                Tr::tr("%1 has the same name, in the same skills folder. Rename one of them.").arg(other));
        else
            reportName(
                check, duplicateName, i,
                Tr::tr("%1 has the same name, so the two cannot be installed in one folder.").arg(other))
                .severity = Severity::Note;
    }
}

} // namespace

const RuleFamily& duplicateRules()
{
    static const RuleFamily family{{&duplicateName, &shadowed}, nullptr, nullptr, checkDuplicates};
    return family;
}

} // namespace skills
