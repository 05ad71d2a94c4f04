// Skills that lie where an agent does not look.

#include "skills/lint/rules.h"

namespace skills {
namespace {

using Fault = Placement::Fault;

struct PlacementRule {
    Fault fault;
    Rule rule;
    const char* cause;
    const char* remedy;
};

constexpr std::array placementFaults{
    PlacementRule{
        Fault::Misnamed,
        {"file-name",
         Severity::Error,
         QT_TRANSLATE_NOOP(
             "Tr", "The file is named skill.md, SKILL.md.txt or the like. Agents look for SKILL.md exactly."),
         QT_TRANSLATE_NOOP("Tr", "Rename the file to SKILL.md."),
         {Example::Words, QT_TRANSLATE_NOOP("Tr", "skills/demo/skill.md")}},
        QT_TRANSLATE_NOOP("Tr", "The file is not named exactly SKILL.md."),
        QT_TRANSLATE_NOOP("Tr", "Rename it.")},
    PlacementRule{
        Fault::Loose,
        {"loose-file",
         Severity::Error,
         QT_TRANSLATE_NOOP("Tr", "A Markdown file lies directly in a skills folder. Most agents ignore it "
                                 "there; the finding names them."),
         QT_TRANSLATE_NOOP("Tr", "Move it to NAME/SKILL.md."),
         {Example::Words, QT_TRANSLATE_NOOP("Tr", ".claude/skills/demo.md")}},
        QT_TRANSLATE_NOOP("Tr", "A loose Markdown file is ignored: a skill is a folder with a SKILL.md."),
        QT_TRANSLATE_NOOP("Tr", "Move it to NAME/SKILL.md.")},
    PlacementRule{
        Fault::LinkedFile,
        {"linked-file",
         Severity::Error,
         QT_TRANSLATE_NOOP("Tr", "SKILL.md is a symbolic link. Some agents skip it, though they follow a "
                                 "linked folder; the finding names them."),
         QT_TRANSLATE_NOOP("Tr", "Link the whole folder instead."),
         {Example::Words, QT_TRANSLATE_NOOP("Tr", "skills/demo/SKILL.md links to ../../shared/demo.md.")}},
        QT_TRANSLATE_NOOP("Tr", "SKILL.md is a symbolic link."),
        QT_TRANSLATE_NOOP("Tr", "Link the whole folder instead.")},
    PlacementRule{Fault::DotFolder,
                  {"dot-folder",
                   Severity::Error,
                   QT_TRANSLATE_NOOP("Tr", "The skill is in a folder whose name starts with a dot. Some "
                                           "agents do not look there; the finding names them."),
                   QT_TRANSLATE_NOOP("Tr", "Rename the folder."),
                   {Example::Words, QT_TRANSLATE_NOOP("Tr", ".agents/skills/.drafts/demo/SKILL.md")}},
                  QT_TRANSLATE_NOOP("Tr", "The skill is in a hidden folder, whose name starts with a dot."),
                  QT_TRANSLATE_NOOP("Tr", "Rename the folder.")},
    PlacementRule{
        Fault::InsideSkill,
        {"nested-skill",
         Severity::Error,
         QT_TRANSLATE_NOOP("Tr", "In an agent's skills folder, the skill lies inside another. Some agents do "
                                 "not search there; the finding names them."),
         QT_TRANSLATE_NOOP("Tr", "Move it up into the skills folder."),
         {Example::Words,
          QT_TRANSLATE_NOOP("Tr", ".claude/skills/deploy/rollback/SKILL.md beside deploy/SKILL.md.")}},
        QT_TRANSLATE_NOOP("Tr", "The skill is nested inside another skill."),
        QT_TRANSLATE_NOOP("Tr", "Move it up into the skills folder.")},
    PlacementRule{Fault::TooDeep,
                  {"too-deep",
                   Severity::Error,
                   QT_TRANSLATE_NOOP("Tr", "The skill lies further down in a skills folder than some agents "
                                           "search; the finding names them."),
                   QT_TRANSLATE_NOOP("Tr", "Move it up into the skills folder."),
                   {Example::Words, QT_TRANSLATE_NOOP("Tr", ".claude/skills/ops/deploy/SKILL.md")}},
                  QT_TRANSLATE_NOOP("Tr", "The skill lies too deep in the skills folder."),
                  QT_TRANSLATE_NOOP("Tr", "Move it up.")},
    PlacementRule{
        Fault::Ignored,
        {"git-ignored",
         Severity::Error,
         QT_TRANSLATE_NOOP("Tr", "A .gitignore, .ignore or .fdignore in the skills folder covers the skill. "
                                 "Some agents obey those; the finding names them."),
         QT_TRANSLATE_NOOP("Tr", "Move the pattern to an ignore file above the skills folder."),
         {Example::Words, QT_TRANSLATE_NOOP("Tr", ".agents/skills/.gitignore holds “local-*”.")}},
        QT_TRANSLATE_NOOP("Tr", "An ignore file in the skills folder, such as .gitignore, covers the skill."),
        QT_TRANSLATE_NOOP("Tr", "Move the pattern to an ignore file above that folder.")},
};

constexpr Rule pluginSkillUnloaded{
    "plugin-skill-unloaded",
    Severity::Error,
    QT_TRANSLATE_NOOP("Tr", "A plugin holds the skill, but Claude Code never loads it. It reads "
                            "skills/NAME/SKILL.md and the paths that the manifest lists, one level deep."),
    QT_TRANSLATE_NOOP("Tr", "Move it to skills/NAME/, or list its folder under “skills” in the manifest."),
    {Example::Words,
     QT_TRANSLATE_NOOP("Tr", "skills/build/logs/SKILL.md beside .claude-plugin/plugin.json.")}};

struct Explanation {
    QString cause;
    QString remedy;
};

Explanation explainOmission(const SkillLocation& skill)
{
    const QString moveOrList =
        Tr::tr("Move it to skills/NAME/, or list its folder under “skills” in the manifest.");
    switch (skill.omission) {
    case PluginOmission::Refused:
        return {
            Tr::tr("The plugin is refused whole: a path in its manifest does not start with “./”, or both "
                   "plugin.json and an entry with “strict”: false describe it."),
            Tr::tr("Mend the manifest.")};
    case PluginOmission::InManifestFolder:
        return {Tr::tr("The skill lies in .claude-plugin, which is only for manifests."), moveOrList};
    case PluginOmission::BehindFoldersOwnSkill:
        return {Tr::tr("The plugin's skills folder has a SKILL.md of its own, and so counts as one skill."),
                Tr::tr("Move that SKILL.md into a folder.")};
    case PluginOmission::InsideSkill:
        return {Tr::tr("The skill is nested inside another skill of the plugin."), moveOrList};
    case PluginOmission::TooDeep:
        return {Tr::tr("The skill lies too deep: a plugin's skills folder is searched one level down."),
                moveOrList};
    case PluginOmission::AtRoot:
        return {Tr::tr("A SKILL.md at a plugin's root counts only if the plugin has no skills folder and "
                       "lists no skills."),
                moveOrList};
    default:
        return {skill.kind == SkillKind::Command
                    ? Tr::tr("The manifest's “commands” takes the place of the commands folder.")
                    : Tr::tr("The skill is not among those that the plugin lists."),
                Tr::tr("Add it to the list.")};
    }
}

/// Whether the plugin loads a skill of the same name, of which this one is then a copy for some other use.
bool hasLoadedTwin(const LibraryCheck& check, const Skill& skill)
{
    return std::ranges::any_of(check.skills, [&](const Skill* other) {
        return other->name == skill.name && other->location.pluginFolder == skill.location.pluginFolder &&
               other->location.omission == PluginOmission::None;
    });
}

void checkPluginPlacement(LibraryCheck& check, std::size_t skill)
{
    Harm harm;
    for (const Roster* roster : check.rosters) {
        if (roster->entries[skill].placement.fault == Fault::LeftOutOfPlugin)
            harm.addSkipped(*roster->agent);
    }
    if (harm.isEmpty())
        return;
    const Explanation why = explainOmission(check.skills[skill]->location);
    Finding& finding = check.report(pluginSkillUnloaded, skill, harm.tell(why.cause, why.remedy));
    finding.agents = harm.ids();
    if (hasLoadedTwin(check, *check.skills[skill]))
        finding.severity = Severity::Note;
}

Fix moveIntoPlace(const SkillLocation& file)
{
    const bool isLoose = file.kind == SkillLocation::Kind::Loose;
    const std::string target =
        file.pathOf(isLoose ? joinPath(file.folderName, skillFileName) : std::string(skillFileName));
    return {isLoose ? Tr::tr("Move") : Tr::tr("Rename"),
            {},
            !isLoose && equalIgnoringAsciiCase(nameOf(file.path), skillFileName),
            Change{Change::Kind::Move, file.path, target}};
}

void checkPlacement(LibraryCheck& check)
{
    for (std::size_t i = 0; i < check.skills.size(); ++i) {
        checkPluginPlacement(check, i);
        for (const PlacementRule& known : placementFaults) {
            // A dead link is reported as a file that cannot be read.
            if (known.fault == Fault::LinkedFile && check.skills[i]->isDeadLink)
                continue;
            Harm harm;
            bool isFolderRead = false;
            for (const Roster* roster : check.rosters) {
                const Placement& placement = roster->entries[i].placement;
                isFolderRead |= placement.rank && !check.isAdvisory(*roster->agent, i);
                if (placement.fault == known.fault &&
                    !liesInOthersFolder(check.skills[i]->location, placement))
                    harm.addSkipped(*roster->agent);
            }
            const SkillLocation::Kind kind = check.skills[i]->location.kind;
            const bool isNoSkill =
                (known.fault == Fault::Misnamed && kind == SkillLocation::Kind::Misnamed) ||
                (known.fault == Fault::Loose && kind == SkillLocation::Kind::Loose);
            for (const Validator* validator : check.options.targets.validators) {
                if (isNoSkill)
                    harm.addRefused(*validator);
            }
            // In the folder of a program that is no target, such a file is still reported, for no agent.
            const bool isStray =
                isNoSkill && !isFolderRead && liesInAgentsFolder(check.skills[i]->location.absoluteFile);
            if (harm.isEmpty() && !isStray)
                continue;
            Finding& finding =
                check.report(known.rule, i, harm.tell(Tr::tr(known.cause), Tr::tr(known.remedy)));
            finding.agents = harm.ids();
            finding.hasOtherCause = isStray;
            if (isNoSkill)
                finding.fix = moveIntoPlace(check.skills[i]->location);
        }
    }
}

} // namespace

const RuleFamily& placementRules()
{
    static const RuleFamily family = [] {
        RuleFamily made{.checkLibrary = checkPlacement};
        for (const PlacementRule& known : placementFaults)
            made.rules.push_back(&known.rule);
        made.rules.push_back(&pluginSkillUnloaded);
        return made;
    }();
    return family;
}

} // namespace skills
