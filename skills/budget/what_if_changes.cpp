#include "skills/budget/what_if_changes.h"

#include "skills/base/tr.h"
#include "skills/discovery/skill_boundary.h"
#include "skills/document/card_fields.h"
#include "skills/document/field_edit.h"
#include "skills/files/changes/text_drafts.h"

namespace skills {
namespace {

void hideInOwnFiles(TextDrafts& drafts, const SkillLocation& skill, const HidingField& field)
{
    drafts.edit(field.isInCard ? skill.pathOf(cardFileName) : skill.path, [&](const std::string& text) {
        const SkillDocument document(text, field.isInCard ? SkillDocument::Layout::OnlyYaml
                                                          : SkillDocument::Layout::Framed);
        return setField(document, cardPath(field.key), field.value);
    });
}

QString whoHeeds(const HidingField& field)
{
    QStringList titles;
    for (const Agent* agent : Targets::byDefault().agents) {
        if (agent->facts().hidingField.key == field.key)
            titles << agent->title();
    }
    return joinedWithAnd(titles);
}

} // namespace

Proposal proposeWhatIf(const FileTree& tree, const LibraryReport& report, const Agent& agent,
                       const WhatIf& whatIf, const Installation& installation, SwitchPlace preferred)
{
    TextDrafts drafts(tree);
    ChangeSet changes;
    for (const auto& entry : whatIf.descriptions) {
        const auto skill = report.numberOf(entry.first);
        if (!skill)
            continue;
        changes.addBoundary(boundaryOf(tree, report.skills()[*skill]->location));
        drafts.edit(entry.first, [&](const std::string& text) {
            return setField(SkillDocument(text), {"description"}, entry.second);
        });
    }
    const std::size_t described = drafts.changes().changes().size();

    const HidingField& field = agent.facts().hidingField;
    const std::string settingsPath = agent.switchesPath(installation);
    const AgentSettings settings = agent.readSettings(tree, installation);
    std::vector<SwitchWish> wishes;
    std::size_t uninstalled = 0;
    std::size_t hidden = 0;
    std::size_t unswitchable = 0;
    for (const auto& [path, setting] : whatIf.switches) {
        const auto skill = report.numberOf(path);
        const RosterEntry* entry = skill ? &report.roster(agent).entries[*skill] : nullptr;
        const Switch wanted =
            entry != nullptr && setting == Switch::NameOnly && !entry->canBeNameOnly ? Switch::On : setting;
        // Outside the installed view the roster knows nothing of the settings that are there.
        if (entry == nullptr || !switchOf(*entry) ||
            (entry->heedsSettings
                 ? settings.switchFor(entry->name, report.skills()[*skill]->location.realFile)
                 : Switch::On) == wanted)
            continue;
        const SkillLocation& location = report.skills()[*skill]->location;
        const bool settingsCan = !settingsPath.empty() && entry->heedsSettings;
        if (wanted == Switch::Off && !field.key.empty() &&
            (preferred == SwitchPlace::SkillFiles || !settingsCan)) {
            changes.addBoundary(boundaryOf(tree, location));
            hideInOwnFiles(drafts, location, field);
            ++hidden;
        } else if (settingsCan) {
            wishes.push_back({entry->name, location.realFile, wanted});
            uninstalled += entry->placement.rank ? 0 : 1;
        } else {
            ++unswitchable;
        }
    }
    if (!wishes.empty()) {
        changes.nameTarget(settingsPath);
        drafts.edit(settingsPath,
                    [&](const std::string& text) { return agent.withSwitches(text, wishes, tree); });
    }
    changes.append(drafts.changes());

    const auto skillsCounted = [](std::size_t count) {
        return counted(count, Tr::tr("1 skill"), Tr::tr("%1 skills"));
    };
    QStringList remarks;
    if (described > 0)
        remarks << Tr::tr(
                       "The description changes in %1. That affects everyone who uses them, in every agent.")
                       .arg(skillsCounted(described));
    if (hidden > 0)
        remarks << Tr::tr("“%1” hides %2 from the model. That affects everyone who uses them in %3; a person "
                          "can still call them.")
                       .arg(toQString(field.key), skillsCounted(hidden), whoHeeds(field));
    if (!wishes.empty()) {
        const bool isPersonal = parentOf(parentOf(settingsPath)) == installation.home;
        remarks << (isPersonal ? Tr::tr("%1 switches %2. That affects only you, in %3, in every project.")
                               : Tr::tr("%1 switches %2. That affects %3 in this project alone, for whoever "
                                        "has that file."))
                       .arg(toQString(settingsPath), skillsCounted(wishes.size()), agent.title());
    }
    if (uninstalled > 0)
        remarks << Tr::tr("%1 does not look where %2 lie, so these switches do nothing until the skills are "
                          "installed.")
                       .arg(agent.title(), skillsCounted(uninstalled));
    else if (!wishes.empty() && !report.request().installation)
        remarks << Tr::tr(
            "Settings count only in the view of installed skills, so look there for the result.");
    if (unswitchable > 0)
        remarks << Tr::tr("%1 has no switch for %2, which stay as they are.")
                       .arg(agent.title(), skillsCounted(unswitchable));
    return {changes, remarks.isEmpty() ? Tr::tr("There is nothing to change.") : remarks.join('\n')};
}

} // namespace skills
