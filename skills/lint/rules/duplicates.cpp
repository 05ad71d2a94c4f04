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

/// The agents that pass a skill over for a namesake.
struct Shadowing {
    Harm harm;
    std::optional<std::size_t> winner;
    bool inOneFolder = false;
    bool isAdvisory = true; // all of those agents are
};

Shadowing findShadowing(const LibraryCheck& check, std::size_t i)
{
    Shadowing found;
    for (const Roster* roster : check.rosters) {
        const RosterEntry& entry = roster->entries[i];
        if (entry.state != RosterEntry::State::Shadowed || !check.concerns(*roster->agent, i))
            continue;
        const bool sharesFolder =
            roster->entries[entry.shadowedBy].placement.skillsFolder == entry.placement.skillsFolder;
        const bool isCopy = check.skills[entry.shadowedBy]->fingerprint == check.skills[i]->fingerprint;
        // Nothing is lost if the winner is an exact copy, or if this skill is in none of the agent's folders.
        if (!sharesFolder && (isCopy || !entry.placement.rank))
            continue;
        found.harm.addSkipped(*roster->agent);
        // Advisory agents decide the rule and the winner only where no other agent is harmed.
        const bool isAdvisory = check.isAdvisory(*roster->agent, i);
        if (isAdvisory && !found.isAdvisory)
            continue;
        if (!isAdvisory && std::exchange(found.isAdvisory, false))
            found.inOneFolder = false;
        found.winner = entry.shadowedBy;
        found.inOneFolder |= sharesFolder;
    }
    return found;
}

/// Returns whether there was anything to report.
bool reportShadowed(LibraryCheck& check, std::size_t i, bool hasNamesakeInFolder)
{
    const Shadowing found = findShadowing(check, i);
    // The error for two of one name in a folder must not give way to a note.
    if (!found.winner || (found.isAdvisory && hasNamesakeInFolder))
        return false;
    const QString cause = Tr::tr("%1 has the same name and is found first.")
                              .arg(toQString(check.skills[*found.winner]->location.path));
    reportName(check, found.inOneFolder ? duplicateName : shadowed, i,
               found.harm.tell(cause, Tr::tr("Rename or remove one of them.")))
        .agents = found.harm.ids();
    return true;
}

void checkDuplicates(LibraryCheck& check)
{
    std::unordered_map<std::string, std::size_t> firstInLibrary;
    std::unordered_map<std::string, std::size_t> firstInFolder;
    for (std::size_t i = 0; i < check.skills.size(); ++i) {
        const Skill& skill = *check.skills[i];
        if (skill.location.kind != SkillLocation::Kind::Skill) {
            reportShadowed(check, i, false);
            continue;
        }
        const std::size_t neighbour =
            firstInFolder.try_emplace(joinPath(skillsFolderOf(skill.location), skill.name), i).first->second;
        // Plugins keep their skills apart by a namespace.
        const std::size_t namesake =
            firstInLibrary.try_emplace(skill.location.plugin + ':' + skill.name, i).first->second;
        if (reportShadowed(check, i, neighbour != i) || (neighbour == i && namesake == i))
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
